package dev.spirula.lower;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.ZeroConstant;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.Words;

/** Lowers the instructions that only move values about: lanes, members, selects and bitcasts. */
final class CompositeLowering {
    private final FunctionEmitter out;

    CompositeLowering(FunctionEmitter out) {
        this.out = out;
    }

    /** Without {@code OpFreezeKHR}, earlier steps have fixed the operand's value, so the freeze is a no-op. */
    int freeze(Instruction freeze) {
        return out.environment().allowsInstruction(Op.FreezeKHR)
                ? out.value(Op.FreezeKHR, freeze.type(), out.id(freeze.operand(0)))
                : reinterpret(freeze);
    }

    int reinterpret(Instruction instruction) {
        Value source = instruction.operand(0);
        if (source.type() != instruction.type()) {
            return out.value(Op.Bitcast, instruction.type(), out.id(source));
        }
        if (source.type() instanceof PointerType) {
            out.setPointee(instruction, out.pointee(source));
        }
        return out.uncast(source);
    }

    int select(Instruction select) {
        Type type = select.type();
        Value ifTrue = select.operand(1);
        Value ifFalse = select.operand(2);
        int condition = out.id(select.operand(0));
        if (type instanceof PointerType) {
            Type pointee = out.pointee(ifTrue instanceof ZeroConstant ? ifFalse : ifTrue);
            int pointerType = out.setPointee(select, pointee);
            int first = out.pointerTo(pointee, ifTrue);
            return out.code().value(Op.Select, pointerType, condition, first, out.pointerTo(pointee, ifFalse));
        }
        if (!select.operand(0).type().isVector() && !out.environment().version().atLeast(Version.V1_4)) {
            condition = out.splat(out.boolsLike(type), condition);
        }
        return out.value(Op.Select, type, condition, out.id(ifTrue), out.id(ifFalse));
    }

    int extractLane(Instruction extraction) {
        Value vector = extraction.operand(0);
        Type type = extraction.type();
        if (!(extraction.operand(1) instanceof IntConstant index)) {
            return out.value(Op.VectorExtractDynamic, type, out.id(vector), out.id(extraction.operand(1)));
        }
        return isLane(index, vector)
                ? out.value(Op.CompositeExtract, type, out.id(vector), (int) index.unsigned())
                : out.id(Constant.poison(type));
    }

    int insertLane(Instruction insertion) {
        Value vector = insertion.operand(0);
        Type type = insertion.type();
        if (!(insertion.operand(2) instanceof IntConstant index)) {
            return out.value(Op.VectorInsertDynamic, type, out.ids(insertion, 0, 3));
        }
        return isLane(index, vector)
                ? out.value(
                        Op.CompositeInsert, type, out.id(insertion.operand(1)), out.id(vector), (int) index.unsigned())
                : out.id(Constant.poison(type));
    }

    private static boolean isLane(IntConstant index, Value vector) {
        return Long.compareUnsigned(index.unsigned(), vector.type().lanes()) < 0;
    }

    /** A poison lane copies lane 0, which gives a later freeze a fixed value and works on every driver. */
    int shuffle(Instruction shuffle) {
        Words operands = new Words().addAll(out.ids(shuffle, 0, 2));
        for (int lane : shuffle.indices()) {
            operands.add(lane == Detail.Indices.POISON ? 0 : lane);
        }
        return out.value(Op.VectorShuffle, shuffle.type(), operands);
    }

    int accessMember(Instruction access) {
        boolean inserts = access.opcode() == Opcode.INSERT_VALUE;
        Words operands = new Words();
        if (inserts) {
            operands.add(out.id(access.operand(1)));
        }
        operands.add(out.id(access.operand(0))).addAll(access.indices());
        return out.value(inserts ? Op.CompositeInsert : Op.CompositeExtract, access.type(), operands);
    }
}
