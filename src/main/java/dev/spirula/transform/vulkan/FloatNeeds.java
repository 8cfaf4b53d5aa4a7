package dev.spirula.transform.vulkan;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.target.FloatFreedom;
import dev.spirula.target.FloatGuarantee;
import dev.spirula.target.LibraryMath;
import dev.spirula.target.NativeIntrinsics;
import dev.spirula.target.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The execution modes that some code needs for its floats, each with the first operation that needs it. */
final class FloatNeeds {
    /** An execution mode. SPIR-V states each separately for each width of float. */
    enum Mode {
        SPECIAL_VALUES(FloatGuarantee.SPECIAL_VALUES, ExecutionMode.SignedZeroInfNanPreserve),
        KEPT_SUBNORMALS(FloatGuarantee.SUBNORMALS, ExecutionMode.DenormPreserve),
        FLUSHED_SUBNORMALS(FloatGuarantee.SUBNORMALS, ExecutionMode.DenormFlushToZero),
        NEAREST_EVEN(FloatGuarantee.ROUNDING, ExecutionMode.RoundingModeRTE);

        final FloatGuarantee guarantee;
        final int number;

        Mode(FloatGuarantee guarantee, int number) {
            this.guarantee = guarantee;
            this.number = number;
        }
    }

    static final List<Integer> WIDTHS = List.of(Short.SIZE, Integer.SIZE, Long.SIZE);

    private static final int SPECIALS = Flags.NO_NANS | Flags.NO_INFINITIES | Flags.NO_SIGNED_ZEROS;
    private static final int INEXACT = Flags.ALLOW_REASSOCIATION | Flags.APPROXIMATE_FUNCTIONS;

    private final @Nullable Instruction[] causes = new Instruction[Mode.values().length * WIDTHS.size()];
    private final Function function;
    private final FloatFreedom freedom;
    private final Target target;

    /** The needs of the operations in {@code function} itself. */
    FloatNeeds(Function function, Target target) {
        this.function = function;
        this.freedom = new FloatFreedom(function);
        this.target = target;
        function.forEachInstruction(this::visit);
    }

    /** An operation that needs the mode, or null if none does. */
    @Nullable
    Instruction cause(Mode mode, int width) {
        return causes[slot(mode, width)];
    }

    boolean isEmpty() {
        for (Instruction cause : causes) {
            if (cause != null) {
                return false;
            }
        }
        return true;
    }

    void addAll(FloatNeeds other) {
        for (int i = 0; i < causes.length; i++) {
            causes[i] = causes[i] != null ? causes[i] : other.causes[i];
        }
    }

    private static int slot(Mode mode, int width) {
        return mode.ordinal() * WIDTHS.size() + WIDTHS.indexOf(width);
    }

    private void visit(Instruction operation) {
        Type result = operation.type();
        switch (operation.opcode()) {
            case FADD, FSUB, FMUL, FDIV -> rounds(operation, result);
            case FNEG, FCMP -> looksAt(operation, operation.operand(0).type());
            case FREM -> computes(operation, result);
            case FP_EXT -> {
                looksAt(operation, operation.operand(0).type());
                keepsSpecials(operation, result);
            }
            case FP_TRUNC -> {
                keepsSpecials(operation, operation.operand(0).type());
                rounds(operation, result);
            }
            case SI_TO_FP, UI_TO_FP -> convertsInteger(operation);
            case ATOMIC_RMW -> {
                if (operation.access().operation().isFloat()) {
                    rounds(operation, result);
                }
            }
            case INTRINSIC -> calls(operation);
            case SPIRV -> {
                boolean isMath = operation.spirv().operation().isArithmetic() || isOfLibrary(operation);
                for (int i = 0; isMath && i < operation.argumentCount(); i++) {
                    computes(operation, operation.operand(i).type());
                }
            }
            default -> {}
        }
    }

    private void convertsInteger(Instruction conversion) {
        Value integer = conversion.operand(0);
        if (integer instanceof Instruction widening
                && (widening.opcode() == Opcode.ZEXT
                        || (widening.opcode() == Opcode.SEXT && conversion.opcode() == Opcode.SI_TO_FP))) {
            integer = widening.operand(0);
        }
        FloatType format = (FloatType) conversion.type().scalar();
        if (integer.type().scalarBits() > format.fractionBits() + 1) {
            roundsToNearest(conversion, format);
        }
        if (integer.type().scalarBits() > format.exponentBias()) {
            keepsSpecials(conversion, format);
        }
    }

    private void calls(Instruction call) {
        Intrinsic intrinsic = call.intrinsic();
        if (!intrinsic.isArithmetic() && !intrinsic.isDerivative()) {
            return;
        }
        Type operand = call.argumentCount() == 0 ? call.type() : call.operand(0).type();
        switch (intrinsic) {
            // These only move bits or lanes.
            case COPYSIGN,
                    IS_FPCLASS,
                    IS_FINITE,
                    IS_NORMAL,
                    ARITHMETIC_FENCE,
                    FREXP,
                    CONVERT_TO_ARBITRARY_FP,
                    CONVERT_FROM_ARBITRARY_FP,
                    VECTOR_INSERT,
                    VECTOR_EXTRACT,
                    VECTOR_REVERSE,
                    VECTOR_SPLICE,
                    VECTOR_SPLICE_LEFT,
                    VECTOR_SPLICE_RIGHT,
                    VECTOR_INTERLEAVE,
                    VECTOR_DEINTERLEAVE,
                    VECTOR_COMPRESS,
                    EXTRACT_LAST_ACTIVE,
                    MATRIX_TRANSPOSE -> {}
            case IS_NAN, IS_INF, FPTOSI_SAT, FPTOUI_SAT, CONSTRAINED_FPTOSI, CONSTRAINED_FPTOUI ->
                keepsSpecials(call, operand);
            case FABS, FLOOR, CEIL, TRUNC, MINNUM, MAXNUM, MINIMUM, MAXIMUM, MINIMUMNUM, MAXIMUMNUM ->
                looksAt(call, operand);
            case CONVERT_TO_FP16, CONVERT_FROM_FP16 -> {
                rounds(call, FloatType.HALF);
                keepsSpecials(call, call.is(Intrinsic.CONVERT_TO_FP16) ? operand : call.type());
            }
            // Any other arithmetic may round, so it needs every mode.
            default -> {
                computes(call, operand);
                computes(call, call.type());
            }
        }
    }

    /** An operation on halves that is not one instruction may compute in single precision, so it needs those modes too. */
    private void computes(Instruction operation, Type type) {
        rounds(operation, type);
        boolean isOfLibrary = isOfLibrary(operation);
        boolean widens = type.scalar() == FloatType.HALF
                && (isOfLibrary
                        || operation.opcode() == Opcode.FREM
                        || (operation.opcode() == Opcode.INTRINSIC && !NativeIntrinsics.accepts(operation, target)));
        if (widens) {
            keepsSpecials(operation, FloatType.FLOAT);
            roundsToNearest(operation, FloatType.FLOAT);
        }
        // The library's accuracy rests on the rounding, so reassoc alone does not waive it.
        if (isOfLibrary && (freedom.flagsOf(operation) & Flags.APPROXIMATE_FUNCTIONS) == 0) {
            need(Mode.NEAREST_EVEN, widens ? FloatType.FLOAT : type, operation);
        }
    }

    private boolean isOfLibrary(Instruction operation) {
        return LibraryMath.functionFor(operation, freedom, target) != null;
    }

    private void rounds(Instruction operation, Type type) {
        looksAt(operation, type);
        roundsToNearest(operation, type);
    }

    private void looksAt(Instruction operation, Type type) {
        keepsSpecials(operation, type);
        int waiver = operation.opcode().isCall() ? Flags.APPROXIMATE_FUNCTIONS : INEXACT;
        if (type.holdsFloats() && (freedom.flagsOf(operation) & waiver) != waiver) {
            needsSubnormalMode(operation, type);
        }
    }

    /** "denormal-fp-math" names a mode for results, and perhaps a second for operands. "ieee" in either wins. */
    private void needsSubnormalMode(Instruction operation, Type type) {
        Attributes attributes = function.attributes().function();
        String modes = type.scalar() == FloatType.FLOAT ? attributes.string("denormal-fp-math-f32") : null;
        modes = modes != null ? modes : attributes.string("denormal-fp-math");
        if (modes == null || modes.contains("ieee")) {
            need(Mode.KEPT_SUBNORMALS, type, operation);
        } else if (!modes.contains("dynamic")) {
            need(Mode.FLUSHED_SUBNORMALS, type, operation);
        }
    }

    /** A comparison treats the two zeros as equal, so it never needs their signs. */
    private void keepsSpecials(Instruction operation, Type type) {
        int flags = freedom.flagsOf(operation) | (operation.opcode() == Opcode.FCMP ? Flags.NO_SIGNED_ZEROS : 0);
        if ((flags & SPECIALS) != SPECIALS) {
            need(Mode.SPECIAL_VALUES, type, operation);
        }
    }

    private void roundsToNearest(Instruction operation, Type type) {
        int waiver = operation.opcode().isCall() ? INEXACT : Flags.ALLOW_REASSOCIATION;
        if ((freedom.flagsOf(operation) & waiver) == 0) {
            need(Mode.NEAREST_EVEN, type, operation);
        }
    }

    /** A shader computes with bfloat in single precision. */
    private void need(Mode mode, Type type, Instruction operation) {
        int width = type.scalar() == FloatType.BFLOAT ? Integer.SIZE : type.scalarBits();
        if (type.holdsFloats()
                && WIDTHS.contains(width)
                && cause(mode, width) == null
                && !target.shaders().relaxed().contains(mode.guarantee)) {
            causes[slot(mode, width)] = operation;
        }
    }
}
