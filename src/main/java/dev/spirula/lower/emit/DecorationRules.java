package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.grammar.Grammar;
import java.util.Arrays;
import java.util.List;

/** Where, and how often, the input may state a decoration. The caller adds the position to errors. */
public final class DecorationRules {
    /** What a decoration is stated on. */
    public enum Site {
        VARIABLE,
        /** A shader's variable that is no input or output. */
        RESOURCE,
        /** An alloca, or a parameter that is a pointer. */
        MEMORY,
        CONVERSION,
        /** An integer operation that may overflow. */
        WRAPPING,
        /** A call, which may become any instruction. */
        CALL,
        OTHER;

        public static Site of(Opcode opcode) {
            return switch (opcode) {
                case ALLOCA -> MEMORY;
                case ADD, SUB, MUL, SHL -> WRAPPING;
                case CALL, INTRINSIC, SPIRV -> CALL;
                case FP_TRUNC, FP_EXT, FP_TO_UI, FP_TO_SI, UI_TO_FP, SI_TO_FP -> CONVERSION;
                default -> OTHER;
            };
        }
    }

    private DecorationRules() {}

    /** Checks {@code stated} and adds it to the {@code earlier} decorations of its site, unless it is a duplicate. */
    static void add(Directive stated, List<Directive> earlier, Site site) {
        if (!suits(stated.number(), site)) {
            throw refusal(stated, "cannot stand here");
        }
        if (stated.number() == Decoration.MemoryALTERA) {
            // Front ends state the default kind of memory, and then the one that the program asks for.
            earlier.removeIf(other -> other.number() == stated.number());
        }
        for (Directive other : earlier) {
            if (other.number() == stated.number() && Arrays.equals(other.operands(), stated.operands())) {
                return;
            } else if (other.number() == stated.number() && !isRepeatable(stated.number())) {
                throw refusal(stated, "is given twice, with different operands");
            }
        }
        earlier.add(stated);
    }

    private static boolean suits(int decoration, Site site) {
        return switch (decoration) {
            // These are for types, members and constants, which have no metadata.
            case Decoration.SpecId,
                    Decoration.Block,
                    Decoration.BufferBlock,
                    Decoration.RowMajor,
                    Decoration.ColMajor,
                    Decoration.ArrayStride,
                    Decoration.MatrixStride,
                    Decoration.GLSLShared,
                    Decoration.GLSLPacked,
                    Decoration.CPacked -> false;
            case Decoration.BuiltIn,
                    Decoration.Invariant,
                    Decoration.Location,
                    Decoration.Component,
                    Decoration.Index,
                    Decoration.NoPerspective,
                    Decoration.Flat,
                    Decoration.Patch,
                    Decoration.Centroid,
                    Decoration.Sample -> site == Site.VARIABLE;
            case Decoration.Binding, Decoration.DescriptorSet, Decoration.InputAttachmentIndex ->
                site == Site.VARIABLE || site == Site.RESOURCE;
            case Decoration.Restrict,
                    Decoration.Aliased,
                    Decoration.Volatile,
                    Decoration.Constant,
                    Decoration.Coherent,
                    Decoration.NonWritable,
                    Decoration.NonReadable -> site == Site.VARIABLE || site == Site.RESOURCE || site == Site.MEMORY;
            case Decoration.FPRoundingMode -> site == Site.CONVERSION || site == Site.CALL;
            case Decoration.NoSignedWrap, Decoration.NoUnsignedWrap -> site == Site.WRAPPING || site == Site.CALL;
            default -> true;
        };
    }

    private static boolean isRepeatable(int decoration) {
        return switch (decoration) {
            case Decoration.UserSemantic,
                    Decoration.FuncParamAttr,
                    Decoration.CacheControlLoadINTEL,
                    Decoration.CacheControlStoreINTEL -> true;
            default -> false;
        };
    }

    private static InputException refusal(Directive stated, String problem) {
        String name = Grammar.require(Directive.DECORATION, stated.number()).name();
        return new InputException("the decoration " + name + " " + problem);
    }
}
