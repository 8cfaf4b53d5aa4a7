package dev.spirula.lower;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.constant.ZeroConstant;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.Literals;
import dev.spirula.lower.emit.SpaceCast;
import dev.spirula.lower.emit.TypeTable;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.Opcodes;

/** Lowers {@code alloca} and pointer casts. In a shader, no casts are left. */
final class PointerLowering {
    private final FunctionEmitter out;
    private final DataLayout layout;
    private final boolean untyped;

    PointerLowering(FunctionEmitter out) {
        this.out = out;
        this.untyped = out.types().hasUntypedPointers();
        this.layout = out.module().ir().layout();
    }

    int allocate(Instruction alloca) {
        if (alloca.type().addressSpace() != AddressSpace.FUNCTION) {
            throw new InputException("an alloca must be in address space 0");
        }
        if (!(alloca.operand(0) instanceof IntConstant count)) {
            return allocateAtRunTime(alloca);
        }
        Detail.Allocation allocation = alloca.allocation();
        Type type = count.unsigned() > 1 ? out.irTypes().array(allocation.type(), count.unsigned()) : allocation.type();
        int pointerType = out.setPointee(alloca, type);
        int id = untyped
                ? out.code().untypedVariable(pointerType, out.type(type))
                : out.code().variable(pointerType, 0);
        if (allocation.alignment() > layout.alignment(type)
                && !DecorationNodes.states(alloca.attachments(), Decoration.Alignment)
                && !out.target().isLogical(AddressSpace.FUNCTION)) {
            out.code().decorate(id, Decoration.Alignment, Literals.alignment(allocation.alignment()));
        }
        return id;
    }

    private int allocateAtRunTime(Instruction alloca) {
        Type element = alloca.allocation().type();
        int pointerType = out.setPointee(alloca, element);
        int length = out.id(alloca.operand(0));
        if (alloca.operand(0) instanceof Instruction count && count.isSpirv(Op.SpecConstant)) {
            return out.code().value(Op.Bitcast, pointerType, specializedArray(alloca.allocation(), length));
        }
        int typed = out.types().typedPointer(element, AddressSpace.FUNCTION);
        int array = out.code().value(Op.VariableLengthArrayINTEL, typed, length);
        return untyped ? out.code().value(Op.Bitcast, pointerType, array) : array;
    }

    /** An array variable whose length is a specialisation constant, which no IR type can express. */
    private int specializedArray(Detail.Allocation allocation, int length) {
        SpirvModule spirv = out.spirv();
        int array = spirv.type(Op.TypeArray, out.type(allocation.type()), length);
        int id = out.code().variable(spirv.type(Op.TypePointer, StorageClass.Function, array), 0);
        out.code().decorate(id, Decoration.Alignment, Literals.alignment(allocation.alignment()));
        return id;
    }

    int convert(Instruction cast) {
        return out.value(Opcodes.of(cast.opcode()), cast.type(), out.uncast(cast.operand(0)));
    }

    int castSpace(Instruction cast) {
        Value source = cast.operand(0);
        if (source instanceof ZeroConstant || source instanceof UndefConstant) {
            return out.id(Constant.zero(cast.type()));
        }
        TypeTable types = out.types();
        Type pointee = out.pointee(source);
        int id = out.uncast(source);
        for (SpaceCast step :
                SpaceCast.steps(source.type().addressSpace(), cast.type().addressSpace(), types)) {
            id = out.code().value(step.opcode(), types.pointer(pointee, step.space()), id);
        }
        out.setPointee(cast, pointee);
        return id;
    }
}
