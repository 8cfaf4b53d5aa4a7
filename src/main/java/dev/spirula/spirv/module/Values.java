package dev.spirula.spirv.module;

import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.Words;

/**
 * What the ids of a function under construction stand for.
 *
 * @param localTypes the type of each local id, or 0
 */
record Values(Globals globals, Words localTypes) {
    static final int NO_STORAGE = -1;

    static boolean isReadOnly(int storage) {
        return storage == StorageClass.UniformConstant
                || storage == StorageClass.Input
                || storage == StorageClass.PushConstant;
    }

    Global global(int id) {
        return globals.get(id);
    }

    /** 0 for what has no type. */
    int typeOf(int value) {
        return value >= 0 ? localTypes.get(value) : globals.get(value).type();
    }

    boolean isConstant(int value) {
        return value < 0
                && globals.get(value).opcode() >= Op.ConstantTrue
                && globals.get(value).opcode() <= Op.SpecConstantOp;
    }

    /** The component of a vector or a cooperative matrix, and any other type itself. */
    Global lane(int type) {
        Global global = globals.get(type);
        return lanes(type) == 1 ? global : globals.get(global.operand(0));
    }

    /** 1 for what is no vector, and 0 where a constant tells. */
    int lanes(int type) {
        Global global = globals.get(type);
        return switch (global.opcode()) {
            case Op.TypeVector -> global.operand(1);
            case Op.TypeCooperativeMatrixKHR -> 0;
            default -> 1;
        };
    }

    /** The width of a number, or of each lane; 0 for other types. */
    int bits(int type) {
        Global lane = lane(type);
        return lane.opcode() == Op.TypeInt || lane.opcode() == Op.TypeFloat ? lane.operand(0) : 0;
    }

    /** The storage class of a pointer type, or else {@link #NO_STORAGE}. */
    int storage(int type) {
        Global global = globals.get(type);
        return global.opcode() == Op.TypePointer || global.opcode() == Op.TypeUntypedPointerKHR
                ? global.operand(0)
                : NO_STORAGE;
    }

    /** An untyped pointer points to anything. */
    boolean pointsTo(int pointer, int pointee) {
        Global global = globals.get(pointer);
        return global.opcode() == Op.TypePointer
                ? global.operand(1) == pointee
                : global.opcode() == Op.TypeUntypedPointerKHR;
    }
}
