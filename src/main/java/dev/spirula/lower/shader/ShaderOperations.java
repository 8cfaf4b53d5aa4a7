package dev.spirula.lower.shader;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;

/** Lowers the SPIR-V operations that on Vulkan are more than their operands in order. */
public final class ShaderOperations {
    private static final int TEXEL_LANES = 4;

    private ShaderOperations() {}

    public static boolean isSpecial(Instruction call) {
        return switch (call.spirv().operation().number()) {
            case Op.Image, Op.ImageRead, Op.ImageWrite, Op.CooperativeMatrixLoadKHR, Op.CooperativeMatrixStoreKHR ->
                true;
            case Op.VectorExtractDynamic, Op.VectorInsertDynamic ->
                Handles.isMatrix(call.operand(0).type());
            case Op.RayQueryGetIntersectionObjectToWorldKHR, Op.RayQueryGetIntersectionWorldToObjectKHR ->
                call.type() instanceof ArrayType;
            default -> false;
        };
    }

    /** {@code operands} are the words of the call's own. */
    public static int lower(FunctionEmitter out, Instruction call, int[] operands) {
        return switch (call.spirv().operation().number()) {
            case Op.Image -> imageOfCombined(out, call, operands);
            case Op.ImageRead, Op.ImageWrite -> {
                // A signed texel has a spelled-out type, which is taken at its word.
                if (!call.type().isVoid()
                        && !(call.type() instanceof TargetType)
                        && call.type().lanes() != TEXEL_LANES) {
                    throw call.spirv().refusal("needs a result of four lanes on Vulkan");
                }
                yield emit(out, call, AccessOperands.ofTexel(out, call, operands));
            }
            case Op.CooperativeMatrixLoadKHR, Op.CooperativeMatrixStoreKHR ->
                emit(out, call, AccessOperands.ofMatrix(out, call, operands));
            case Op.VectorExtractDynamic, Op.VectorInsertDynamic -> accessElement(out, call, operands);
            default -> asColumns(out, call, operands);
        };
    }

    private static int emit(FunctionEmitter out, Instruction call, int[] operands) {
        int opcode = call.spirv().operation().number();
        if (call.type().isVoid()) {
            out.code().emit(opcode, operands);
            return 0;
        }
        return out.value(opcode, call.type(), operands);
    }

    private static int imageOfCombined(FunctionEmitter out, Instruction call, int[] operands) {
        int id = emit(out, call, operands);
        if (Resources.isNonUniformHandle(call)) {
            out.code().decorate(id, Decoration.NonUniform);
        }
        return id;
    }

    /** Only an access chain takes a run-time index into a cooperative matrix, so that passes through a variable. */
    private static int accessElement(FunctionEmitter out, Instruction call, int[] operands) {
        Type matrix = call.operand(0).type();
        int variable = out.code().variable(out.types().pointer(matrix, AddressSpace.FUNCTION), 0);
        out.code().emit(Op.Store, variable, operands[0]);
        int pointerType =
                out.types().pointer(((TargetType) matrix).typeParameters().getFirst(), AddressSpace.FUNCTION);
        int element = out.code().value(Op.AccessChain, pointerType, variable, operands[operands.length - 1]);
        if (call.isSpirv(Op.VectorExtractDynamic)) {
            return out.value(Op.Load, call.type(), element);
        }
        out.code().emit(Op.Store, element, operands[1]);
        return out.value(Op.Load, matrix, variable);
    }

    /** The instruction gives a matrix, for which the IR has an array of its columns. */
    private static int asColumns(FunctionEmitter out, Instruction call, int[] operands) {
        Type column = call.type().member(0);
        int[] columns = new int[(int) call.type().memberCount()];
        int type = out.spirv().type(Op.TypeMatrix, out.type(column), columns.length);
        int matrix = out.code().value(call.spirv().operation().number(), type, operands);
        for (int i = 0; i < columns.length; i++) {
            columns[i] = out.value(Op.CompositeExtract, column, matrix, i);
        }
        return out.value(Op.CompositeConstruct, call.type(), columns);
    }
}
