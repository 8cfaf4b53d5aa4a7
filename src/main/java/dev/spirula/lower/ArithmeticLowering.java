package dev.spirula.lower;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.spirv.Supplementary;
import dev.spirula.target.NativeIntrinsics;
import dev.spirula.target.Opcodes;

/** Lowers arithmetic, conversions between numbers, and comparisons. */
final class ArithmeticLowering {
    private final FunctionEmitter out;
    private final FastMath fastMath;
    private final boolean vulkan;

    /**
     * LLVM's overflow gives poison, but overflow of a decorated instruction is undefined behaviour. So the flags are
     * passed on only to those who ask for the extension by name.
     */
    private final boolean marksWrapping;

    ArithmeticLowering(FunctionEmitter out, FastMath fastMath) {
        this.out = out;
        this.fastMath = fastMath;
        this.vulkan = out.target().runsOnVulkan();
        this.marksWrapping = !vulkan && out.environment().allowsExtension("SPV_KHR_no_integer_wrap_decoration");
    }

    int integer(Instruction instruction) {
        Opcode opcode = instruction.opcode();
        int id = binary(instruction.type().holdsBools() ? Opcodes.logical(opcode) : Opcodes.of(opcode), instruction);
        if (marksWrapping && !instruction.type().holdsBools()) {
            if (instruction.has(Flags.NO_SIGNED_WRAP)) {
                out.code().decorate(id, Decoration.NoSignedWrap);
            }
            if (instruction.has(Flags.NO_UNSIGNED_WRAP)) {
                out.code().decorate(id, Decoration.NoUnsignedWrap);
            }
        }
        return id;
    }

    int real(Instruction instruction) {
        requireArithmeticOn(instruction.type());
        if (instruction.opcode() == Opcode.FNEG) {
            return out.value(Op.FNegate, instruction.type(), out.id(instruction.operand(0)));
        }
        if (NativeIntrinsics.isFmod(instruction, out.target())) {
            return out.extended(InstructionSet.OPENCL, OpenClStd.fmod, instruction.type(), out.ids(instruction, 0, 2));
        }
        return fastMath.decorate(instruction, binary(Opcodes.of(instruction.opcode()), instruction));
    }

    private void requireArithmeticOn(Type type) {
        if (type.scalar() == FloatType.BFLOAT) {
            out.code().requireCapability(Supplementary.BFLOAT_ARITHMETIC_CAPABILITY);
        }
    }

    int convert(Instruction cast) {
        Type type = cast.type();
        Value source = cast.operand(0);
        if (source.type().holdsBools()) {
            int truth = cast.opcode() == Opcode.SEXT || cast.opcode() == Opcode.SI_TO_FP ? -1 : 1;
            Constant ifTrue = type.holdsFloats() ? Constant.real(type, truth) : Constant.integer(type, truth);
            return out.value(Op.Select, type, out.id(source), out.id(ifTrue), out.id(Constant.zero(type)));
        }
        if (type.holdsBools()) {
            int lowBit = out.value(Op.BitwiseAnd, source.type(), out.id(source), out.integer(source.type(), 1));
            return out.value(Op.INotEqual, type, lowBit, out.integer(source.type(), 0));
        }
        return fastMath.decorateConversion(cast, out.value(Opcodes.of(cast.opcode()), type, out.id(source)));
    }

    int compareIntegers(Instruction comparison) {
        Type operandType = comparison.operand(0).type();
        if (operandType.holdsBools()) {
            return binary(comparison.predicate() == Predicate.EQ ? Op.LogicalEqual : Op.LogicalNotEqual, comparison);
        }
        int opcode = Opcodes.of(comparison.predicate());
        if (operandType instanceof PointerType) {
            return out.value(opcode, comparison.type(), address(comparison.operand(0)), address(comparison.operand(1)));
        }
        return binary(opcode, comparison);
    }

    /** Pointers compare as integers, which works in every version and for every pair of pointees. */
    private int address(Value pointer) {
        Type type = out.module().sizeType();
        return out.value(Op.ConvertPtrToU, type, out.uncast(pointer));
    }

    int compareFloats(Instruction comparison) {
        Predicate predicate = comparison.predicate();
        Type type = comparison.type();
        if (predicate == Predicate.F_FALSE || predicate == Predicate.F_TRUE) {
            return out.integer(type, predicate == Predicate.F_TRUE ? 1 : 0);
        }
        requireArithmeticOn(comparison.operand(0).type());
        if (vulkan && (predicate == Predicate.F_ORD || predicate == Predicate.F_UNO)) {
            int left = out.value(Op.IsNan, type, out.id(comparison.operand(0)));
            int right = out.value(Op.IsNan, type, out.id(comparison.operand(1)));
            int unordered = out.value(Op.LogicalOr, type, left, right);
            return predicate == Predicate.F_UNO ? unordered : out.value(Op.LogicalNot, type, unordered);
        }
        return binary(Opcodes.of(predicate), comparison);
    }

    private int binary(int opcode, Instruction instruction) {
        return out.value(opcode, instruction.type(), out.id(instruction.operand(0)), out.id(instruction.operand(1)));
    }
}
