package dev.spirula.lower.extension;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.Directive;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.spirv.FPFastMathMode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The mode {@code FPFastMathDefault} of SPV_KHR_float_controls2, which gives a kernel default flags for each float
 * type. It excludes {@code ContractionOff} and {@code SignedZeroInfNanPreserve}, so a default of no flags replaces
 * both.
 */
public final class FastMathDefaults {
    /** What {@code AllowTransform} must come with. */
    private static final int REARRANGEMENTS = FPFastMathMode.AllowContract | FPFastMathMode.AllowReassoc;

    private static final int FREEDOMS = FPFastMathMode.NotNaN
            | FPFastMathMode.NotInf
            | FPFastMathMode.NSZ
            | FPFastMathMode.AllowRecip
            | REARRANGEMENTS
            | FPFastMathMode.AllowTransform;

    private final ModuleEmitter module;

    /** The types that the module computes in. Naming another would declare a capability that a device may lack. */
    private final Set<Type> computed = new LinkedHashSet<>();

    public FastMathDefaults(ModuleEmitter module) {
        this.module = module;
        for (Function function : module.ir().definitions()) {
            function.forEachInstruction(this::noteType);
        }
    }

    private void noteType(Instruction instruction) {
        Type type = switch (instruction.opcode()) {
            case FADD, FSUB, FMUL, FDIV, FREM, FNEG, INTRINSIC, SPIRV, CALL -> instruction.type();
            case FCMP -> instruction.operand(0).type();
            default -> MarkerType.VOID;
        };
        if (type.holdsFloats() && type.scalar() != FloatType.BFLOAT) {
            computed.add(type.scalar());
        }
    }

    /** Parses the mode from {@code !spirv.ExecutionMode}. Its operands are any constant of the type, and the flags. */
    public static Directive parse(MetadataNode node, ModuleEmitter module) {
        Type type = node.constantAt(2, "FPFastMathDefault").type();
        if (!(type instanceof FloatType)) {
            throw new InputException(node.position(), "FPFastMathDefault needs a float type, not " + type);
        }
        int flags = (int) node.integerAt(3, "FPFastMathDefault");
        boolean transforms = (flags & FPFastMathMode.AllowTransform) != 0;
        if ((flags & ~FREEDOMS) != 0 || (transforms && (flags & REARRANGEMENTS) != REARRANGEMENTS)) {
            throw new InputException(node.position(), "FPFastMathDefault cannot have the flags " + flags);
        }
        return of(module.types().id(type), flags, module);
    }

    /** Replaces {@code ContractionOff} and {@code SignedZeroInfNanPreserve} in one kernel's modes. */
    public void replaceOlderModes(List<Directive> modes) {
        boolean strict = modes.removeIf(mode -> mode.number() == ExecutionMode.ContractionOff
                || mode.number() == ExecutionMode.SignedZeroInfNanPreserve);
        if (!strict) {
            return;
        }
        for (Type type : computed) {
            int typeId = module.types().id(type);
            if (!hasDefault(modes, typeId)) {
                modes.add(of(typeId, FPFastMathMode.None, module));
            }
        }
    }

    private static Directive of(int type, int flags, ModuleEmitter module) {
        return new Directive(
                ExecutionMode.FPFastMathDefault, type, module.constants().i32(flags));
    }

    private static boolean hasDefault(List<Directive> modes, int type) {
        for (Directive mode : modes) {
            if (mode.number() == ExecutionMode.FPFastMathDefault && mode.operands()[0] == type) {
                return true;
            }
        }
        return false;
    }
}
