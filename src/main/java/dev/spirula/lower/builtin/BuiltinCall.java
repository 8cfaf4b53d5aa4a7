package dev.spirula.lower.builtin;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IntConstant;
import dev.spirula.ir.Type;
import dev.spirula.ir.Value;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.InstructionSet;

/** One call of a builtin, as the body of its row sees it. */
record BuiltinCall(FunctionEmitter out, Instruction instruction, MangledName name) {
    /** The type of the result. */
    Type type() {
        return instruction.type();
    }

    int count() {
        return instruction.argumentCount();
    }

    Value argument(int index) {
        return instruction.operand(index);
    }

    Type type(int index) {
        return argument(index).type();
    }

    int id(int index) {
        return out.id(argument(index));
    }

    int[] ids() {
        return out.ids(instruction, 0, count());
    }

    int pointerTo(Type pointee, int index) {
        return out.pointerTo(pointee, argument(index));
    }

    /** Whether an argument, or what it points to, is of an unsigned type in the source. */
    boolean isUnsigned(int index) {
        return name.parameter(index).unsigned();
    }

    /** The number or vector that a pointer argument points to in the source. */
    Type pointee(int index) {
        Type data = name.parameter(index).data();
        if (data == null) {
            throw refusal("must be mangled with the type that its pointer points to");
        }
        return data;
    }

    /** An argument that SPIR-V needs as a literal. */
    int literal(int index) {
        if (argument(index) instanceof IntConstant constant) {
            return (int) constant.unsigned();
        }
        throw refusal("needs a constant as argument " + (index + 1));
    }

    /** An instruction that gives the call's result. */
    int result(int opcode, int... operands) {
        return out.value(opcode, type(), operands);
    }

    /** An {@code OpenCL.std} instruction that gives the call's result. */
    int extended(int instruction, int... operands) {
        return out.extended(InstructionSet.OPENCL, instruction, type(), operands);
    }

    /** An instruction without a result. */
    int statement(int opcode, int... operands) {
        out.code().emit(opcode, operands);
        return 0;
    }

    InputException refusal(String problem) {
        return new InputException("builtin '" + name.base() + "' " + problem);
    }
}
