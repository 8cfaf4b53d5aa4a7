package dev.spirula.reflect.scan;

import dev.spirula.spirv.Op;
import java.util.HashMap;
import java.util.Map;

/** The values of scalar constants, while specialisation constants have their defaults. */
final class ConstantValues {
    /** The operand of {@code OpSpecConstantOp} that holds its opcode. The operation's own operands follow. */
    private static final int OPERATION = 2;

    /** Bits above the width are zero. */
    private record Scalar(long bits, int width) {
        long signed() {
            return bits << (Long.SIZE - width) >> (Long.SIZE - width);
        }
    }

    private static final Scalar UNKNOWN = new Scalar(0, Long.SIZE);

    private final ModuleIndex module;
    private final Map<Integer, Scalar> values = new HashMap<>();

    ConstantValues(ModuleIndex module) {
        this.module = module;
        for (ScannedInstruction constant : module.declarations()) {
            switch (constant.opcode()) {
                case Op.Constant, Op.SpecConstant -> define(constant, constant.number(2));
                case Op.ConstantTrue, Op.SpecConstantTrue -> define(constant, 1);
                case Op.SpecConstantOp -> define(constant, fold(constant));
                default -> {}
            }
        }
    }

    /** The bits of a constant, or 0 for what is not a scalar whose value is known. */
    long of(ScannedInstruction constant) {
        return values.getOrDefault(constant.result(), UNKNOWN).bits();
    }

    /** The bits of the constant in an instruction's operand. */
    long operand(ScannedInstruction user, int index) {
        return of(module.operand(user, index));
    }

    private void define(ScannedInstruction constant, long bits) {
        ScannedInstruction type = module.type(constant, 0);
        boolean isNumber = type.opcode() == Op.TypeInt || type.opcode() == Op.TypeFloat;
        int width = isNumber ? Math.clamp(type.unsigned(1), 1, Long.SIZE) : 1;
        values.put(constant.result(), new Scalar(bits & (-1L >>> (Long.SIZE - width)), width));
    }

    private long fold(ScannedInstruction constant) {
        int opcode = constant.operand(OPERATION);
        if (opcode == Op.CompositeExtract) {
            return extract(constant);
        }
        Scalar a = argument(constant, 0);
        Scalar b = argument(constant, 1);
        return switch (opcode) {
            case Op.UConvert -> a.bits();
            case Op.SConvert -> a.signed();
            case Op.SNegate -> -a.bits();
            case Op.Not, Op.LogicalNot -> ~a.bits();
            case Op.IAdd -> a.bits() + b.bits();
            case Op.ISub -> a.bits() - b.bits();
            case Op.IMul -> a.bits() * b.bits();
            case Op.UDiv, Op.UMod, Op.SDiv, Op.SRem, Op.SMod -> b.bits() == 0 ? 0 : divide(opcode, a, b);
            case Op.ShiftLeftLogical -> a.bits() << b.bits();
            case Op.ShiftRightLogical -> a.bits() >>> b.bits();
            case Op.ShiftRightArithmetic -> a.signed() >> b.bits();
            case Op.BitwiseAnd, Op.LogicalAnd -> a.bits() & b.bits();
            case Op.BitwiseOr, Op.LogicalOr -> a.bits() | b.bits();
            case Op.BitwiseXor -> a.bits() ^ b.bits();
            case Op.Select -> a.bits() != 0 ? b.bits() : argument(constant, 2).bits();
            default -> compare(opcode, a, b) ? 1 : 0;
        };
    }

    private Scalar argument(ScannedInstruction operation, int number) {
        int index = OPERATION + 1 + number;
        return index < operation.operandCount() ? values.getOrDefault(operation.operand(index), UNKNOWN) : UNKNOWN;
    }

    /** This is how an array gets its length from the size of the work-group. */
    private long extract(ScannedInstruction operation) {
        ScannedInstruction part = module.operand(operation, OPERATION + 1);
        for (int index : operation.operandsFrom(OPERATION + 2)) {
            if (!isComposite(part) || index < 0 || index >= part.operandCount() - 2) {
                return 0;
            }
            part = module.operand(part, 2 + index);
        }
        return of(part);
    }

    static boolean isComposite(ScannedInstruction constant) {
        return constant.opcode() == Op.ConstantComposite || constant.opcode() == Op.SpecConstantComposite;
    }

    private static long divide(int opcode, Scalar a, Scalar b) {
        return switch (opcode) {
            case Op.UDiv -> Long.divideUnsigned(a.bits(), b.bits());
            case Op.UMod -> Long.remainderUnsigned(a.bits(), b.bits());
            case Op.SDiv -> a.signed() / b.signed();
            case Op.SRem -> a.signed() % b.signed();
            default -> Math.floorMod(a.signed(), b.signed());
        };
    }

    private static boolean compare(int opcode, Scalar a, Scalar b) {
        int unsigned = Long.compareUnsigned(a.bits(), b.bits());
        return switch (opcode) {
            case Op.IEqual, Op.LogicalEqual -> unsigned == 0;
            case Op.INotEqual, Op.LogicalNotEqual -> unsigned != 0;
            case Op.ULessThan -> unsigned < 0;
            case Op.ULessThanEqual -> unsigned <= 0;
            case Op.UGreaterThan -> unsigned > 0;
            case Op.UGreaterThanEqual -> unsigned >= 0;
            case Op.SLessThan -> a.signed() < b.signed();
            case Op.SLessThanEqual -> a.signed() <= b.signed();
            case Op.SGreaterThan -> a.signed() > b.signed();
            case Op.SGreaterThanEqual -> a.signed() >= b.signed();
            default -> false;
        };
    }
}
