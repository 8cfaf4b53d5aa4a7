package dev.spirula.lower;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.SpaceCast;
import dev.spirula.lower.shader.Resources;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Supplementary;
import dev.spirula.spirv.Words;
import dev.spirula.target.NativeIntrinsics;
import dev.spirula.target.Opcodes;

/** Lowers the intrinsics that are left: those that {@link NativeIntrinsics} accepts. */
final class IntrinsicLowering {
    private final FunctionEmitter out;
    private final FastMath fastMath;
    private final MemoryLowering memory;

    IntrinsicLowering(FunctionEmitter out, FastMath fastMath, MemoryLowering memory) {
        this.out = out;
        this.fastMath = fastMath;
        this.memory = memory;
    }

    int call(Instruction call) {
        return switch (call.intrinsic()) {
            case MEMCPY -> memory.copy(call);
            case STACKSAVE -> out.value(Op.SaveMemoryINTEL, call.type());
            case STACKRESTORE -> {
                out.code().emit(Op.RestoreMemoryINTEL, out.id(call.operand(0)));
                yield 0;
            }
            case LIFETIME_START -> lifetime(Op.LifetimeStart, call);
            case LIFETIME_END -> lifetime(Op.LifetimeStop, call);
            case FPTOSI_SAT -> saturate(Op.ConvertFToS, call);
            case FPTOUI_SAT -> saturate(Op.ConvertFToU, call);
            case GENERIC_CAST_TO_PTR_EXPLICIT -> SpaceCast.explicit(out, call, call.operand(0));
            case NON_UNIFORM_INDEX -> out.id(call.operand(0));
            case ARRAY_LENGTH -> Resources.arrayLength(out, call);
            case TEXEL_POINTER -> Resources.texelPointer(out, call);
            case DEVICE_POINTER -> Resources.devicePointer(out, call);
            case DEBUG_PRINTF -> print(call);
            // Each is the terminator of its block in SPIR-V, and is emitted as that.
            case KILL, ABORT -> 0;
            default -> {
                int id = oneInstruction(call);
                yield out.target().runsOnVulkan() && isFloatArithmetic(call) ? fastMath.decorate(call, id) : id;
            }
        };
    }

    /** Whether the call is made of the sums and products that a driver might fuse or rearrange. */
    private static boolean isFloatArithmetic(Instruction call) {
        return call.is(Intrinsic.FDOT) || call.is(Intrinsic.FMA) || call.is(Intrinsic.FMULADD);
    }

    private int oneInstruction(Instruction call) {
        Opcodes.Native instruction = NativeIntrinsics.find(call, out.target());
        if (call.intrinsic().usesImage()) {
            throw new InputException(call.title() + " needs a shader; kernels have OpenCL's image functions");
        } else if (instruction == null) {
            throw new InputException(
                    "intrinsic '" + call.intrinsic().fullName() + "' is not supported on " + call.type());
        }
        int[] operands = out.ids(call, 0, NativeIntrinsics.operandCount(call));
        InstructionSet set = instruction.set();
        if (call.type().isVoid()) {
            out.code().emit(instruction.number(), operands);
            return 0;
        }
        return set == null
                ? out.value(instruction.number(), call.type(), operands)
                : out.extended(set, instruction.number(), call.type(), operands);
    }

    private int print(Instruction call) {
        MetadataNode format = call.attachments().get(Attachments.FORMAT);
        if (format == null) {
            throw new InputException(call.title() + " has no format; call printf");
        }
        Words operands = new Words()
                .add(out.spirv().string(format.textAt(0, "a format")))
                .addAll(out.ids(call, 0, call.argumentCount()));
        out.extended(InstructionSet.DEBUG_PRINTF, Supplementary.DEBUG_PRINTF, call.type(), operands.toArray());
        return 0;
    }

    /** A marker on anything but a whole variable is only a hint, and is dropped. */
    private int lifetime(int opcode, Instruction call) {
        if (call.operand(0) instanceof Instruction variable && variable.opcode() == Opcode.ALLOCA) {
            out.code().emit(opcode, out.typedPointerTo(out.pointee(variable), variable), 0);
        }
        return 0;
    }

    private int saturate(int opcode, Instruction call) {
        Type real = call.operand(0).type();
        int operand = out.id(call.operand(0));
        if (opcode == Op.ConvertFToU) {
            // Intel's CPU runtime saturates a NaN to the greatest uint, where SPIR-V asks for zero.
            int isNan = out.value(Op.IsNan, out.boolsLike(real), operand);
            operand = out.value(Op.Select, real, isNan, out.id(Constant.zero(real)), operand);
        }
        int id = out.value(opcode, call.type(), operand);
        out.code().decorate(id, Decoration.SaturatedConversion);
        return id;
    }
}
