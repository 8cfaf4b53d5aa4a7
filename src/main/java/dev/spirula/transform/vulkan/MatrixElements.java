package dev.spirula.transform.vulkan;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.analysis.GepOffset;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Op;
import dev.spirula.target.Target;
import dev.spirula.target.operation.OperandRules;
import dev.spirula.target.operation.SpirvBuilder;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Restates each access to an element of a cooperative matrix in memory as one to the whole matrix, which has no bytes for a
 * pointer to lead into. Needs exposed references.
 *
 * <pre>
 * %p = call @__spirv_AccessChain(%m, %i)   becomes   %whole = load %m
 * %x = load float, ptr %p                            %x = call @__spirv_VectorExtractDynamic(%whole, %i)
 * </pre>
 */
public final class MatrixElements {
    private record Element(Value matrixPointer, Type matrix, Value index) {}

    private final Target target;
    private final Map<Value, Element> elements = new IdentityHashMap<>();

    private MatrixElements(Target target) {
        this.target = target;
    }

    public static void run(IrModule module, Function function, Target target) {
        if (function.anyInstruction(MatrixElements::isChain)) {
            MatrixElements pass = new MatrixElements(target);
            Rewriter.rewrite(module, function, pass::isAffected, pass::restate);
        }
    }

    private static boolean isChain(Value value) {
        return value instanceof Instruction call
                && (call.isSpirv(Op.AccessChain) || call.isSpirv(Op.InBoundsAccessChain));
    }

    private boolean isAffected(Instruction instruction) {
        boolean found = isChain(instruction);
        for (int i = 0; i < instruction.operandCount(); i++) {
            found |= isChain(instruction.operand(i));
        }
        return found;
    }

    private @Nullable Value restate(Instruction instruction, Builder builder) {
        Element element = elements.get(instruction.operand(0));
        if (element == null && isChain(instruction)) {
            elements.put(instruction, locate(instruction, builder));
            return null;
        }
        boolean loads = instruction.opcode() == Opcode.LOAD;
        if (element == null
                || !(loads || instruction.opcode() == Opcode.STORE)
                || instruction.accessedType() != Handles.numbersOf(element.matrix())) {
            throw new InputException(
                    "a pointer to an element of a cooperative matrix can be used only to load and store that element");
        }
        SpirvBuilder spirv = new SpirvBuilder(builder, target, "an access to a cooperative matrix");
        Value whole = builder.load(element.matrix(), element.matrixPointer(), 1);
        if (loads) {
            return spirv.emit(Op.VectorExtractDynamic, instruction.type(), whole, element.index());
        }
        Value changed =
                spirv.emit(Op.VectorInsertDynamic, element.matrix(), whole, instruction.operand(1), element.index());
        builder.store(element.matrixPointer(), changed, 1);
        return null;
    }

    /** The last index picks the element. Any others lead from a whole variable to the matrix. */
    private static Element locate(Instruction chain, Builder builder) {
        int last = chain.argumentCount() - 1;
        Value pointer = chain.operand(0);
        Type type = last == 1 ? innermostAt(pointer, builder.layout()) : typeOfVariable(pointer);
        Value[] indices = Arrays.copyOf(chain.copyOperands(), last);
        Type reached = type;
        for (int i = 1; i < last && reached != null; i++) {
            long member = !(reached instanceof StructType)
                    ? 0
                    : indices[i] instanceof IntConstant known ? known.unsigned() : -1;
            reached = reached.isAggregate() && indices[i].type() instanceof IntType
                    ? OperandRules.member(reached, member)
                    : null;
        }
        if (last == 0
                || type == null
                || reached == null
                || !Handles.isMatrix(reached)
                || !(chain.operand(last).type() instanceof IntType index)
                || index == IntType.I1) {
            throw chain.spirv()
                    .refusal(
                            "can in a shader lead only to an element of a cooperative matrix in a variable; use getelementptr for anything else");
        }
        indices[0] = IntConstant.i32(0);
        return new Element(
                last == 1 ? pointer : builder.gep(type, pointer, indices),
                reached,
                builder.zextOrTrunc(chain.operand(last), IntType.I32));
    }

    /** The part of a variable that {@code pointer} leads to, where its run-time indices are 0. */
    private static @Nullable Type innermostAt(Value pointer, DataLayout layout) {
        long offset = 0;
        Value base = Addresses.withoutCasts(pointer);
        while (base instanceof Instruction step && (step.opcode() == Opcode.GEP || step.opcode() == Opcode.SELECT)) {
            boolean moves = step.opcode() == Opcode.GEP;
            offset += moves ? GepOffset.of(step, layout).constant() : 0;
            base = Addresses.withoutCasts(step.operand(moves ? 0 : 1));
        }
        Type type = typeOfVariable(base);
        while (type != null && type.isAggregate()) {
            offset = Math.floorMod(offset, Math.max(1, layout.allocSize(type)));
            int member = layout.memberAt(type, offset);
            if (member < 0) {
                return null;
            }
            offset -= layout.offsetOf(type, member);
            type = type.member(member);
        }
        return type;
    }

    private static @Nullable Type typeOfVariable(Value pointer) {
        if (pointer instanceof GlobalVariable variable) {
            return variable.valueType();
        }
        return pointer instanceof Instruction alloca && alloca.opcode() == Opcode.ALLOCA
                ? alloca.allocation().type()
                : null;
    }
}
