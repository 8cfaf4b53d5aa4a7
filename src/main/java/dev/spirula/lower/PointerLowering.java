package dev.spirula.lower;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.AddressSpace;
import dev.spirula.ir.Constant;
import dev.spirula.ir.DataLayout;
import dev.spirula.ir.Detail;
import dev.spirula.ir.Flags;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IntConstant;
import dev.spirula.ir.IntType;
import dev.spirula.ir.StructType;
import dev.spirula.ir.TargetType;
import dev.spirula.ir.Type;
import dev.spirula.ir.UndefConstant;
import dev.spirula.ir.Value;
import dev.spirula.ir.ZeroConstant;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.Opcodes;
import dev.spirula.lower.emit.SpaceCast;
import dev.spirula.lower.emit.TypeTable;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;

/** Lowers the instructions that make and convert pointers, under physical addressing. */
final class PointerLowering {
    private final FunctionEmitter out;
    private final DataLayout layout;
    private final IntType addressType;

    PointerLowering(FunctionEmitter out) {
        this.out = out;
        this.layout = out.module().ir().layout();
        this.addressType = out.irTypes().integer(out.module().target().pointerBits());
    }

    int allocate(Instruction alloca) {
        if (alloca.type().addressSpace() != AddressSpace.FUNCTION) {
            throw new InputException("an alloca must be in address space 0");
        }
        if (!(alloca.operand(0) instanceof IntConstant count)) {
            int pointerType = out.setPointee(alloca, alloca.allocation().type());
            return out.code().value(Op.VariableLengthArrayINTEL, pointerType, out.id(alloca.operand(0)));
        }
        Detail.Allocation allocation = alloca.allocation();
        Type type = count.unsigned() > 1 ? out.irTypes().array(allocation.type(), count.unsigned()) : allocation.type();
        int id = out.code().variable(out.setPointee(alloca, type), 0);
        if (allocation.alignment() > layout.alignment(type)
                && !out.module().target().isShader()) {
            out.code().decorate(id, Decoration.Alignment, Alignments.word(allocation.alignment()));
        }
        return id;
    }

    int offset(Instruction gep) {
        Value base = gep.operand(0);
        if (gep.operandCount() == 1) {
            out.setPointee(gep, out.pointee(base));
            return out.uncast(base);
        }
        Type type = gep.sourceType();
        if (type == IntType.I8 && gep.operand(1) instanceof IntConstant bytes) {
            int id = offsetToMember(gep, bytes.signed());
            if (id != 0) {
                return id;
            }
        }
        int[] operands = new int[gep.operandCount()];
        operands[0] = out.pointerTo(type, base);
        operands[1] = index(gep.operand(1));
        for (int i = 2; i < operands.length; i++) {
            int member = type instanceof StructType ? (int) gep.immediate(i) : 0;
            operands[i] = type instanceof StructType ? out.i32(member) : index(gep.operand(i));
            type = type.member(member);
        }
        return accessChain(gep, type, operands);
    }

    /**
     * Optimisers turn member accesses into byte offsets. If a scalar or vector of the base's pointee begins at the
     * offset, a typed chain reaches it and saves two casts. Returns 0 if none does.
     */
    private int offsetToMember(Instruction gep, long bytes) {
        Type type = out.pointee(gep.operand(0));
        if (bytes < 0 || !type.isSized() || type instanceof TargetType || layout.allocSize(type) == 0) {
            return 0;
        }
        Words operands = new Words().add(out.uncast(gep.operand(0)));
        operands.add(out.integer(addressType, bytes / layout.allocSize(type)));
        long rest = bytes % layout.allocSize(type);
        while (type.isAggregate()) {
            int member = layout.memberAt(type, rest);
            if (member < 0) {
                return 0;
            }
            operands.add(out.i32(member));
            rest -= layout.offsetOf(type, member);
            type = type.member(member);
        }
        return rest == 0 ? accessChain(gep, type, operands.toArray()) : 0;
    }

    private int accessChain(Instruction gep, Type pointee, int[] operands) {
        int opcode = gep.has(Flags.IN_BOUNDS) ? Op.InBoundsPtrAccessChain : Op.PtrAccessChain;
        return out.code().value(opcode, out.setPointee(gep, pointee), operands);
    }

    private int index(Value index) {
        if (index.type() == addressType) {
            return out.id(index);
        }
        return index instanceof IntConstant constant
                ? out.integer(addressType, constant.signed())
                : out.value(Op.SConvert, addressType, out.id(index));
    }

    int convert(Instruction cast) {
        return out.value(Opcodes.of(cast.opcode()), cast.type(), out.uncast(cast.operand(0)));
    }

    int castSpace(Instruction cast) {
        Value source = cast.operand(0);
        if (source instanceof ZeroConstant || source instanceof UndefConstant) {
            return out.id(Constant.zero(cast.type()));
        }
        TypeTable types = out.module().types();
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
