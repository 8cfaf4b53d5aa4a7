package dev.spirula.transform.legalize.memory;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.GepOffset;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Operation;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.legalize.Context;
import dev.spirula.transform.legalize.LegalTypes;
import java.util.ArrayList;
import java.util.List;

/**
 * Legalises the types that only describe addresses: those of allocas, of GEPs and their indices, of lane indices, and
 * of casts between pointers and integers. A GEP over an illegal type becomes a chain of single steps.
 *
 * <pre>
 * gep { i1, [4 x i24] }, %p, 0, 1, %i   becomes   gep i8, (gep i32, %p, %i), 4
 * </pre>
 */
public final class AddressArithmetic {
    /** Moves an address by {@code index} times the size of {@code unit}. */
    record Step(Type unit, Value index) {}

    private final Context context;

    private AddressArithmetic(Context context) {
        this.context = context;
    }

    public static void run(Context context, Function function) {
        context.rewrite(function, AddressArithmetic::needsWork, new AddressArithmetic(context)::rewrite);
    }

    public static boolean needsWork(LegalTypes legal, Instruction instruction) {
        return switch (instruction.opcode()) {
            case GEP -> !isLegalGep(legal, instruction);
            case ALLOCA ->
                !legal.isLegalInMemory(instruction.allocation().type())
                        || !legal.isLegalIndex(instruction.operand(0).type());
            case EXTRACT_ELEMENT, INSERT_ELEMENT, INT_TO_PTR ->
                !legal.isLegalIndex(lastOperand(instruction).type());
            case PTR_TO_INT -> !legal.isLegalIndex(instruction.type());
            default -> false;
        };
    }

    static boolean isLegalGep(LegalTypes legal, Operation gep) {
        for (int i = 1; i < gep.operandCount(); i++) {
            if (!legal.isLegalIndex(gep.operand(i).type())) {
                return false;
            }
        }
        return legal.isLegalInMemory(gep.sourceType());
    }

    /** The steps of a GEP: one for each index that is not a plain number, then one in bytes for the rest. */
    static List<Step> steps(Context context, Operation gep, IntType offsetType) {
        GepOffset offset = GepOffset.of(gep, context.layout());
        List<Step> steps = new ArrayList<>();
        for (GepOffset.Step step : offset.steps()) {
            if (step.stride() != 0) {
                Type unit = step.stride() == context.layout().allocSize(step.type())
                        ? context.storage().of(step.type())
                        : context.types().array(IntType.I8, step.stride());
                steps.add(new Step(unit, step.index()));
            }
        }
        if (offset.constant() != 0) {
            steps.add(new Step(IntType.I8, IntConstant.of(offsetType, offset.constant())));
        }
        return steps;
    }

    private Value rewrite(Instruction instruction, Builder builder) {
        Value first = instruction.operand(0);
        Type type = instruction.type();
        return switch (instruction.opcode()) {
            case GEP -> rewriteGep(instruction, builder);
            case ALLOCA -> rewriteAlloca(instruction, builder);
            case INT_TO_PTR ->
                builder.cast(Opcode.INT_TO_PTR, builder.zextOrTrunc(first, builder.addressType(type)), type);
            case PTR_TO_INT ->
                builder.zextOrTrunc(builder.cast(Opcode.PTR_TO_INT, first, builder.addressType(first.type())), type);
            case EXTRACT_ELEMENT, INSERT_ELEMENT -> {
                Value index = resizeCount(lastOperand(instruction), IntType.I32, builder);
                instruction.setOperand(instruction.operandCount() - 1, index);
                yield instruction;
            }
            default -> throw new IllegalStateException(instruction.opcode() + " needs no work");
        };
    }

    private Value rewriteGep(Instruction gep, Builder builder) {
        Type type = gep.type();
        IntType offsetType = (IntType) builder.addressType(type.scalar());
        Value base = gep.operand(0);
        Value address = base.type() == type ? base : builder.splat(type, base);
        for (Step step : steps(context, gep, offsetType)) {
            Value index = step.index();
            if (!context.legal().isLegalIndex(index.type())) {
                index = builder.sextOrTrunc(index, context.types().withScalar(index.type(), offsetType));
            }
            address = builder.gep(step.unit(), address, index);
        }
        return address;
    }

    private Value rewriteAlloca(Instruction alloca, Builder builder) {
        Detail.Allocation allocation = alloca.allocation();
        Value count = alloca.operand(0);
        if (!context.legal().isLegalIndex(count.type())) {
            count = resizeCount(count, builder.addressType(alloca.type()), builder);
        }
        Detail detail = new Detail.Allocation(context.storage().ofVariable(allocation.type()), allocation.alignment());
        Instruction retyped = builder.emit(Opcode.ALLOCA, alloca.type(), detail, count);
        retyped.setName(alloca.name());
        retyped.setAttachments(alloca.attachments());
        return retyped;
    }

    private static Value resizeCount(Value count, Type type, Builder builder) {
        return count instanceof IntConstant constant
                ? Constant.integer(type, constant.unsigned())
                : builder.zextOrTrunc(count, type);
    }

    private static Value lastOperand(Instruction instruction) {
        return instruction.operand(instruction.operandCount() - 1);
    }
}
