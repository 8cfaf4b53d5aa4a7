package dev.spirula.ir.verify;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Casts;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Operation;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** The types of the operations that only compute, whether instructions or constant expressions. */
final class OperationRules {
    private static final String RESULT = "the result";

    private OperationRules() {}

    static void check(Operation operation) {
        switch (operation.opcode().group()) {
            case INTEGER_BINARY -> checkArithmetic(operation, 2, false);
            case FLOAT_BINARY -> checkArithmetic(operation, 2, true);
            case CAST -> checkCast(operation);
            default -> checkOther(operation);
        }
    }

    private static void checkOther(Operation operation) {
        switch (operation.opcode()) {
            case GEP -> checkGep(operation);
            case ICMP, FCMP -> checkComparison(operation);
            case SELECT -> checkSelect(operation);
            case FNEG -> checkArithmetic(operation, 1, true);
            case FREEZE -> {
                Expect.operands(operation, 1);
                Expect.type(RESULT, typeOf(operation, 0), operation.type());
            }
            case EXTRACT_ELEMENT -> Expect.type(RESULT, checkLane(operation, 2), operation.type());
            case INSERT_ELEMENT -> checkInsertion(operation, checkLane(operation, 3));
            case EXTRACT_VALUE -> Expect.type(RESULT, checkPath(operation, 1), operation.type());
            case INSERT_VALUE -> checkInsertion(operation, checkPath(operation, 2));
            case SHUFFLE -> checkShuffle(operation);
            default -> throw new InputException("it must be an instruction");
        }
    }

    private static Type typeOf(Operation operation, int operand) {
        return operation.operand(operand).type();
    }

    private static void checkArithmetic(Operation operation, int operands, boolean floating) {
        Expect.operands(operation, operands);
        Type type = typeOf(operation, 0);
        if (floating) {
            Expect.that(type.holdsFloats(), "the operands must be floating-point", type);
        } else {
            Expect.that(type.holdsIntegers(), "the operands must be integers", type);
        }
        Expect.type("the second operand", type, typeOf(operation, operands - 1));
        Expect.type(RESULT, type, operation.type());
    }

    private static void checkCast(Operation cast) {
        Expect.operands(cast, 1);
        Type from = typeOf(cast, 0);
        Type to = cast.type();
        if (!Casts.isValid(cast.opcode(), from, to)) {
            throw new InputException("it cannot turn " + from + " into " + to);
        }
    }

    private static void checkComparison(Operation comparison) {
        Expect.operands(comparison, 2);
        Type type = typeOf(comparison, 0);
        boolean floating = comparison.opcode() == Opcode.FCMP;
        if (floating) {
            Expect.that(type.holdsFloats(), "the operands must be floating-point", type);
        } else {
            Expect.that(
                    type.holdsIntegers() || type.holdsPointers(), "the operands must be integers or pointers", type);
        }
        Expect.type("the second operand", type, typeOf(comparison, 1));
        Expect.that(comparison.predicate().isFloat() == floating, "the predicate is for another kind of operand");
        Type result = comparison.type();
        Expect.that(result.holdsBools() && result.hasShapeOf(type), "the result must be an i1 a lane", result);
    }

    private static void checkSelect(Operation select) {
        Expect.operands(select, 3);
        Type condition = typeOf(select, 0);
        Type type = typeOf(select, 1);
        Expect.that(
                condition == IntType.I1 || (condition.holdsBools() && condition.hasShapeOf(type)),
                "the condition must be i1, or an i1 for each lane",
                condition);
        Expect.type("the second value", type, typeOf(select, 2));
        Expect.type(RESULT, type, select.type());
    }

    /** Checks the vector and the index, which is the last operand, and returns the type of a lane. */
    private static Type checkLane(Operation operation, int operands) {
        Expect.operands(operation, operands);
        Type vector = typeOf(operation, 0);
        Type index = typeOf(operation, operands - 1);
        Expect.that(vector.isVector(), "the first operand must be a vector", vector);
        Expect.that(index instanceof IntType, "the index must be an integer", index);
        return vector.scalar();
    }

    /** Checks the aggregate and the indices, and returns the type that they select. */
    private static Type checkPath(Operation operation, int operands) {
        Expect.operands(operation, operands);
        Expect.that(operation.indices().length > 0, "it needs an index");
        Type type = typeOf(operation, 0);
        for (int index : operation.indices()) {
            Expect.that(type.isAggregate(), "an index must select from a structure or an array", type);
            type = member(type, Integer.toUnsignedLong(index));
        }
        return type;
    }

    private static Type member(Type aggregate, long index) {
        if (index >= aggregate.memberCount()) {
            throw new InputException(aggregate + " has no member " + index);
        }
        return aggregate.member((int) index);
    }

    private static void checkInsertion(Operation insertion, Type member) {
        Expect.type("the inserted value", member, typeOf(insertion, 1));
        Expect.type(RESULT, typeOf(insertion, 0), insertion.type());
    }

    private static void checkShuffle(Operation shuffle) {
        Expect.operands(shuffle, 2);
        Type vector = typeOf(shuffle, 0);
        Type result = shuffle.type();
        Expect.that(vector.isVector(), "the operands must be vectors", vector);
        Expect.type("the second operand", vector, typeOf(shuffle, 1));
        for (int lane : shuffle.indices()) {
            if (lane < Detail.Indices.POISON || lane >= 2 * vector.lanes()) {
                throw new InputException("the operands have no lane " + Integer.toUnsignedString(lane));
            }
        }
        Expect.that(
                result.isVector() && result.scalar() == vector.scalar() && result.lanes() == shuffle.indices().length,
                "the result must have a lane for each in the mask",
                result);
    }

    private static void checkGep(Operation gep) {
        Expect.that(gep.operandCount() > 0, "it needs a base");
        Type base = typeOf(gep, 0);
        Expect.that(base.holdsPointers(), "the base must be a pointer", base);
        Expect.sized("the source type", gep.sourceType());
        Type shape = base;
        Type selected = gep.sourceType();
        for (int i = 1; i < gep.operandCount(); i++) {
            Type index = typeOf(gep, i);
            Expect.that(index.holdsIntegers(), "an index must be an integer", index);
            if (index.isVector()) {
                Expect.that(!shape.isVector() || shape.lanes() == index.lanes(), "its vectors must have one length");
                shape = index;
            }
            if (i > 1) {
                selected = step(selected, gep.operand(i));
            }
        }
        Expect.that(
                gep.type().scalar() == base.scalar() && gep.type().hasShapeOf(shape),
                "the result must be pointers like the base",
                gep.type());
    }

    private static Type step(Type container, Value index) {
        if (container instanceof StructType) {
            IntConstant number = uniformValue(index);
            if (number == null || number.type() != IntType.I32) {
                throw new InputException("an index into a structure must be an i32 constant");
            }
            return member(container, number.unsigned());
        }
        Expect.that(
                container instanceof ArrayType || container.isVector(),
                "an index must select from a structure, an array or a vector",
                container);
        return container.member(0);
    }

    /** An integer constant, or the one that fills every lane of a vector. */
    private static @Nullable IntConstant uniformValue(Value value) {
        if (!value.type().isVector()) {
            return value instanceof IntConstant integer ? integer : null;
        }
        if (!(value instanceof Constant vector) || vector.isSymbolic()) {
            return null;
        }
        for (int lane = 1; lane < vector.type().lanes(); lane++) {
            if (!vector.member(lane).equals(vector.member(0))) {
                return null;
            }
        }
        return uniformValue(vector.member(0));
    }
}
