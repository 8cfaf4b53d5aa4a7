package dev.spirula.transform.legalize;

import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.TypeMap;
import dev.spirula.spirv.Version;
import dev.spirula.target.Target;

/** The one place that says which types a target has, as values and in memory. Safe for any number of threads. */
public final class LegalTypes {
    /** An aggregate with more leaves than this is never taken apart. */
    private static final int MANY_LEAVES = 64;

    private static final int MIN_INTEGER_BITS = 8;
    public static final int MAX_INTEGER_BITS = 64;

    /** The {@code alignment} is OpenCL C's. {@code leaves} counts the scalars and vectors inside, up to a cap. */
    private record Facts(boolean legalValue, boolean legalInMemory, long alignment, int leaves) {
        boolean isBulky() {
            return leaves > MANY_LEAVES && !legalInMemory;
        }
    }

    private final DataLayout layout;
    private final Target target;
    private final TypeMap<Facts> facts = new TypeMap<>();

    public LegalTypes(DataLayout layout, Target target) {
        this.layout = layout;
        this.target = target;
    }

    public boolean isLegalValue(Type type) {
        return facts(type).legalValue();
    }

    /** Whether a variable may have this type, and a driver would lay it out as LLVM does. */
    public boolean isLegalInMemory(Type type) {
        return facts(type).legalInMemory();
    }

    /** Whether one load or store may move this type. The padding after a scalar or a vector does not matter to it. */
    public boolean isLegalAccess(Type type) {
        return type.isAggregate() ? isLegalInMemory(type) : isLegalValue(type) && !type.holdsBools();
    }

    public boolean isLegalIndex(Type type) {
        return isLegalValue(type.scalar()) && !type.holdsBools();
    }

    boolean isLegalVectorLength(int lanes) {
        return target.isLegalVectorLength(lanes);
    }

    /** Whether {@code type} is an integer, or a vector of them, that no single legal integer can hold. */
    boolean isWide(Type type) {
        return type.holdsIntegers() && type.scalarBits() > MAX_INTEGER_BITS && !isLegalValue(type.scalar());
    }

    boolean isLarge(Type type) {
        return facts(type).leaves() > MANY_LEAVES;
    }

    /** Whether {@code type} is a large aggregate that could not be loaded or stored whole. */
    public boolean isBulky(Type type) {
        return facts(type).isBulky();
    }

    /** Whether values of this type stay as they are. */
    boolean isKept(Type type) {
        Facts known = facts(type);
        return known.legalValue() && !known.isBulky();
    }

    /** Whether the target has arithmetic on a legal float type. */
    boolean canCompute(Type type) {
        return type.scalar() != FloatType.BFLOAT || target.hasBrainFloatArithmetic();
    }

    boolean canSelect(Type type) {
        if (type instanceof TargetType) {
            // A shader's handles are traced to their variables later.
            return target.isAllLogical() && !Handles.isMatrix(type) && Handles.columnCount(type) == 0;
        }
        return !type.isAggregate() || target.environment().version().compareTo(Version.V1_4) >= 0;
    }

    /** The narrowest integer width that is legal on every target, or a multiple of the widest, to hold {@code bits}. */
    public static int roundUpWidth(int bits) {
        return bits > MAX_INTEGER_BITS
                ? (int) DataLayout.alignUp(bits, MAX_INTEGER_BITS)
                : Math.max(MIN_INTEGER_BITS, Integer.highestOneBit(2 * bits - 1));
    }

    private Facts facts(Type type) {
        Facts known = facts.get(type);
        return known != null ? known : facts.put(type, examine(type));
    }

    private Facts examine(Type type) {
        if (!type.isSized()) {
            return new Facts(true, true, 1, 1);
        }
        if (type instanceof StructType struct) {
            return examineStruct(struct);
        }
        if (type instanceof ArrayType array) {
            Facts element = facts(array.element());
            boolean filled = array.memberCount() > 0;
            int leaves = capped(capped(array.memberCount()) * (long) element.leaves());
            return new Facts(
                    filled && element.legalValue(), filled && element.legalInMemory(), element.alignment(), leaves);
        }
        if (type instanceof TargetType) {
            return new Facts(true, true, layout.alignment(type), 1);
        }
        boolean legal = isLegalScalar(type.scalar())
                && (!type.isVector() || (isLegalVectorLength(type.lanes()) && !type.holdsPointers()));
        long naturalSize = Long.highestOneBit(2 * layout.storeSize(type) - 1);
        boolean sameLayout = target.isAllLogical() || layout.allocSize(type) == naturalSize;
        return new Facts(legal, legal && !type.holdsBools() && sameLayout, naturalSize, 1);
    }

    private boolean isLegalScalar(Type type) {
        return type == IntType.I1
                || type instanceof PointerType
                || Target.isCoreNumber(type)
                || target.hasExtendedType(type);
    }

    private Facts examineStruct(StructType struct) {
        boolean legalValue = true;
        boolean legalInMemory = true;
        boolean sameLayout = true;
        long alignment = 1;
        long end = 0;
        long leaves = 0;
        for (int i = 0; i < struct.memberCount(); i++) {
            Facts member = facts(struct.member(i));
            legalValue &= member.legalValue();
            legalInMemory &= member.legalInMemory();
            leaves += member.leaves();
            long memberAlignment = struct.isPacked() ? 1 : member.alignment();
            alignment = Math.max(alignment, memberAlignment);
            sameLayout &= layout.offsetOf(struct, i) == DataLayout.alignUp(end, memberAlignment);
            end = layout.offsetOf(struct, i) + layout.allocSize(struct.member(i));
        }
        sameLayout &= layout.allocSize(struct) == DataLayout.alignUp(end, alignment);
        return new Facts(legalValue, legalInMemory && (sameLayout || target.isAllLogical()), alignment, capped(leaves));
    }

    /** Stops the count just above the limit. An empty aggregate counts as one leaf, since visiting it takes time. */
    private static int capped(long leaves) {
        return Math.clamp(leaves, 1, MANY_LEAVES + 1);
    }
}
