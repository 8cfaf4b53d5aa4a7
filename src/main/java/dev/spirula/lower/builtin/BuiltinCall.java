package dev.spirula.lower.builtin;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.mangling.MangledName;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.SpaceCast;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call of a builtin, as the body of its row sees it. A result that is returned through an {@code sret} pointer
 * looks like any other, and that pointer is not among the arguments.
 *
 * @param type the type of the result
 * @param first the operand that is argument 0
 */
record BuiltinCall(FunctionEmitter out, Instruction instruction, MangledName name, Type type, int first) {
    static BuiltinCall of(FunctionEmitter out, Instruction call, MangledName name) {
        Type returned = call.argumentCount() > 0 ? inMemory(call, 0, Attribute.STRUCT_RETURN, name) : null;
        return returned == null
                ? new BuiltinCall(out, call, name, call.type(), 0)
                : new BuiltinCall(out, call, name, returned, 1);
    }

    /**
     * The type of a value that is passed in memory, or null if the operand lacks the attribute. C++ passes a class in
     * this way even if it only wraps a number, which is then what the instruction wants.
     */
    private static @Nullable Type inMemory(Instruction call, int operand, Attribute passing, MangledName name) {
        Attributes attributes = call.callAttributes().parameter(operand);
        if (!attributes.has(passing)) {
            attributes = ((Function) call.callee()).attributes().parameter(operand);
        }
        Type type = attributes.has(passing) ? attributes.pointee() : null;
        boolean unwraps = type != null && name.isReserved() && !name.base().contains("Composite");
        while (unwraps && type instanceof StructType wrapper && wrapper.memberCount() == 1) {
            type = wrapper.member(0);
        }
        return type;
    }

    /** Whether the id that a row gave can be the result. A pointer's pointee is the row's to choose. */
    boolean canReturn(int result) {
        return type.isVoid()
                || type instanceof PointerType
                || (result != 0 && out.code().typeOf(result) == out.type(type));
    }

    /** Hands the id that a row gave to the caller, and returns the id of the call itself. */
    int deliver(int result) {
        if (first == 0) {
            return result;
        }
        return statement(Op.Store, out.pointerTo(type, instruction.operand(0)), result);
    }

    int count() {
        return instruction.argumentCount() - first;
    }

    Value argument(int index) {
        if (index >= count()) {
            throw refusal("has too few arguments");
        }
        return instruction.operand(first + index);
    }

    Type type(int index) {
        Type type = argument(index).type();
        Type passed = type instanceof PointerType ? byValue(index) : null;
        return passed == null ? type : passed;
    }

    int id(int index) {
        Type type = type(index);
        return type == argument(index).type()
                ? SampledImages.id(out, argument(index))
                : out.value(Op.Load, type, pointerTo(type, index));
    }

    private @Nullable Type byValue(int index) {
        return inMemory(instruction, first + index, Attribute.BY_VALUE, name);
    }

    int[] ids() {
        int[] ids = new int[count()];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = id(i);
        }
        return ids;
    }

    /** The ids of a scope and then of all arguments, which is what most instructions of groups take. */
    int[] idsAfterScope(int scope) {
        return new Words().add(out.i32(scope)).addAll(ids()).toArray();
    }

    /** An argument with the result's lanes: a scalar among vectors is splatted, as in OpenCL C. */
    int splatted(int index) {
        Type stated = type(index);
        return stated.isVector() ? id(index) : out.splat(out.irTypes().withScalar(type, stated), id(index));
    }

    /** An integer argument at 32 bits. */
    int word(int index) {
        if (argument(index) instanceof IntConstant) {
            return out.i32(literal(index));
        }
        if (!(type(index) instanceof IntType) || type(index) == IntType.I1) {
            throw refusal("needs an integer as argument " + (index + 1));
        }
        return out.resize(id(index), type(index), IntType.I32);
    }

    /** An argument as bools, which it may hold as integers. */
    int condition(int index) {
        Type held = type(index);
        if (!held.holdsIntegers() || held.holdsBools()) {
            return id(index);
        }
        return out.value(Op.INotEqual, out.boolsLike(held), id(index), out.integer(held, 0));
    }

    int pointerTo(Type pointee, int index) {
        if (out.target().isShader() && out.pointee(pointer(index)) != pointee) {
            throw refusal("needs a pointer to " + pointee + " as argument " + (index + 1));
        }
        return out.typedPointerTo(pointee, pointer(index));
    }

    /** The first argument, as the pointer of an atomic instruction on {@code pointee}. */
    int atomicPointerTo(Type pointee) {
        int id = pointerTo(pointee, 0);
        int space = pointer(0).type().addressSpace();
        return SpaceCast.forAtomic(out, id, space, () -> out.types().typedPointer(pointee, AddressSpace.GLOBAL));
    }

    Value pointer(int index) {
        if (!(argument(index).type() instanceof PointerType)) {
            throw refusal("needs a pointer as argument " + (index + 1));
        }
        return argument(index);
    }

    /** The target type of that name, which has no parameters. */
    Type handle(String typeName) {
        return out.irTypes().target(typeName, List.of(), List.of());
    }

    /** The type of the first argument, which must be an image. */
    TargetType image() {
        if (!Handles.isNamed(type(0), "spirv.Image")) {
            throw refusal("needs an image as its first argument");
        }
        return (TargetType) type(0);
    }

    /** Whether an argument, or what it points to, is of an unsigned type in the source. */
    boolean isUnsigned(int index) {
        return name.parameter(index).unsigned();
    }

    /** The one of three opcodes that is for the result's type, with the sign of the first argument. */
    int opcodeFor(int signed, int unsigned, int real) {
        if (type.holdsFloats()) {
            return real;
        }
        return isUnsigned(0) ? unsigned : signed;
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

    /** Whether the module may have the instruction, so that nothing needs to stand in for it. */
    boolean allows(int opcode) {
        return out.environment().allowsInstruction(opcode);
    }

    /** An instruction that gives the call's result. */
    int result(int opcode, int... operands) {
        return out.value(opcode, type, operands);
    }

    /** An instruction whose bools are the call's result. As an integer, true is 1 in a scalar and -1 in a lane. */
    int truth(int opcode, int... operands) {
        if (!type.holdsIntegers() || type.holdsBools()) {
            return result(opcode, operands);
        }
        int bools = out.value(opcode, out.boolsLike(type), operands);
        return out.boolToInteger(type, bools, type.isVector() ? -1 : 1);
    }

    /** An {@code OpenCL.std} instruction that gives the call's result. */
    int extended(int instruction, int... operands) {
        return out.extended(InstructionSet.OPENCL, instruction, type, operands);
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
