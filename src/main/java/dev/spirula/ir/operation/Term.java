package dev.spirula.ir.operation;

import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Signature} demands of one argument or result. A <em>variable</em> stands for the same type wherever it
 * occurs. All terms of the first two groups have the same number of lanes.
 *
 * <pre>
 * I J  integers    F G  floats    N  numbers    B  bools    D  numbers or bools    P Q  pointers    (variables)
 * W    i32         M    integers as wide as the first variable's lanes
 *
 * i f n  the variables for a scalar integer, float or number         T U  the variables for any data
 * e      a lane of the first variable      s  that, or the first variable itself      w  W, or one i32
 * int real ptr  any scalar of that kind    ints num bools  any scalar or vector of that kind
 * truth  any scalar integer, even i1       size  an integer as wide as a pointer      any  anything
 * generic  a generic pointer               i32 half 4xi32 void  just that type
 * &#64;Image  a target("spirv.Image")          &#64;  any target type
 *
 * &lt;X&gt;  X as a vector      #X  a constant      X?  an argument that may be missing
 * *X   a pointer to X     &amp;X  the same, to memory that can be written
 * </pre>
 *
 * Except to an intrinsic, a cooperative matrix counts as a vector of its components.
 */
public final class Term {
    /** What each lane must be. */
    enum Holds {
        INTEGERS("integers"),
        FLOATS("floating-point"),
        NUMBERS("integers or floating-point"),
        NUMBERS_OR_BOOLS("numbers or bools"),
        BOOLS("an i1 for each lane"),
        TRUTH("an integer"),
        MASK("integers as wide as the data"),
        SIZE("an integer as wide as a pointer"),
        LANE("the type of a lane"),
        POINTERS("pointers"),
        WRITABLE_POINTER("a pointer to memory that can be written"),
        GENERIC_POINTER("a generic pointer"),
        HANDLE("a target type"),
        DATA("data"),
        ANYTHING("data or metadata"),
        /** The type that the term spells out. */
        EXACT("");

        private final String description;

        Holds(String description) {
            this.description = description;
        }
    }

    /** How many lanes there must be. */
    enum Lanes {
        ONE,
        SHARED,
        SHARED_OR_ONE,
        ANY
    }

    static final Term ANYTHING = new Term("any", false);

    private static final String VARIABLES = "IJFGNDBPQTUifn";
    private static final List<Type> EXACT_TYPES = List.of(
            IntType.I1,
            IntType.I8,
            IntType.I16,
            IntType.I32,
            IntType.I64,
            FloatType.HALF,
            FloatType.FLOAT,
            FloatType.DOUBLE,
            MarkerType.VOID,
            MarkerType.METADATA,
            MarkerType.TOKEN);

    /** The term without its marks; for a handle, the name of its type. */
    final String name;

    final Holds holds;
    final Lanes lanes;
    final boolean isConstant;
    final boolean isOptional;
    final @Nullable Term pointee;
    final @Nullable Type exact;

    private final boolean isVector;
    private final int exactLanes;

    /** To LLVM a bool is an integer, and a cooperative matrix is opaque. */
    private final boolean followsLlvm;

    Term(String text, boolean followsLlvm) {
        this.followsLlvm = followsLlvm;
        isConstant = text.startsWith("#");
        isOptional = text.endsWith("?");
        isVector = text.startsWith("<");
        String word = text.substring(isConstant || isVector ? 1 : 0, text.length() - (isOptional || isVector ? 1 : 0));
        boolean hasLength = Character.isDigit(word.charAt(0));
        exactLanes = hasLength ? word.charAt(0) - '0' : 1;
        pointee = word.startsWith("*") || word.startsWith("&") ? new Term(word.substring(1), false) : null;
        name = word.startsWith("@") && word.length() > 1 ? "spirv." + word.substring(1) : word;
        holds = holdsOf(word);
        lanes = lanesOf(word);
        exact = holds == Holds.EXACT ? exactType(hasLength ? word.substring(2) : word) : null;
    }

    private static Holds holdsOf(String word) {
        return switch (word.charAt(0) == '@' || word.charAt(0) == '*' || word.charAt(0) == '&'
                ? word.substring(0, 1)
                : word) {
            case "I", "J", "i", "int", "ints" -> Holds.INTEGERS;
            case "F", "G", "f", "real" -> Holds.FLOATS;
            case "N", "n", "num" -> Holds.NUMBERS;
            case "D" -> Holds.NUMBERS_OR_BOOLS;
            case "B", "bools" -> Holds.BOOLS;
            case "truth" -> Holds.TRUTH;
            case "M" -> Holds.MASK;
            case "size" -> Holds.SIZE;
            case "e", "s" -> Holds.LANE;
            case "P", "Q", "ptr", "*" -> Holds.POINTERS;
            case "&" -> Holds.WRITABLE_POINTER;
            case "generic" -> Holds.GENERIC_POINTER;
            case "@" -> Holds.HANDLE;
            case "T", "U" -> Holds.DATA;
            case "any" -> Holds.ANYTHING;
            default -> Holds.EXACT;
        };
    }

    private Lanes lanesOf(String word) {
        return switch (word) {
            case "I", "J", "F", "G", "N", "D", "P", "Q", "B", "W", "M" -> Lanes.SHARED;
            case "s", "w" -> Lanes.SHARED_OR_ONE;
            case "T", "U", "ints", "num", "bools", "any" -> Lanes.ANY;
            default -> holds == Holds.HANDLE || exactLanes > 1 ? Lanes.ANY : Lanes.ONE;
        };
    }

    private static Type exactType(String word) {
        for (Type type : EXACT_TYPES) {
            if (type.toString().equals(word.equalsIgnoreCase("w") ? "i32" : word)) {
                return type;
            }
        }
        throw new IllegalArgumentException("no such term in a signature: " + word);
    }

    boolean isVariable() {
        return name.length() == 1 && VARIABLES.contains(name);
    }

    /** Whether this is a bool, or a vector of them. */
    public boolean wantsBools() {
        return holds == Holds.BOOLS || exact == IntType.I1;
    }

    /** Whether this has as many lanes as the signature's other such terms, so that a scalar must be splatted for it. */
    public boolean sharesLanes() {
        return lanes == Lanes.SHARED || lanes == Lanes.SHARED_OR_ONE;
    }

    /** Whether this is {@code *any} or {@code &any}: a pointer whose pointee matters, but is the caller's to choose. */
    public boolean hasOpenPointee() {
        return pointee != null && pointee.holds == Holds.ANYTHING;
    }

    public boolean wantsSize() {
        return holds == Holds.SIZE;
    }

    public boolean takesAnything() {
        return holds == Holds.ANYTHING;
    }

    /** A vector of one lane will become a scalar, which only an intrinsic's expansion can take in its place. */
    private boolean isTooShort(Type type) {
        return isVector && !followsLlvm && type.isVector() && type.lanes() == 1;
    }

    boolean accepts(Type type, Type firstVariable, DataLayout layout) {
        boolean hasLanes = Handles.numbersOf(type).isVector() || Handles.isMatrix(type);
        boolean fitsLength = exactLanes > 1
                ? type.lanes() == exactLanes
                : hasLanes ? lanes != Lanes.ONE && !isTooShort(type) : !isVector;
        Type lane = (followsLlvm ? type : Handles.numbersOf(type)).scalar();
        boolean isInteger = lane instanceof IntType && (followsLlvm || lane != IntType.I1);
        return fitsLength
                && switch (holds) {
                    case INTEGERS -> isInteger;
                    case FLOATS -> lane instanceof FloatType;
                    case NUMBERS -> isInteger || lane instanceof FloatType;
                    case NUMBERS_OR_BOOLS -> lane.scalarBits() > 0;
                    case BOOLS -> lane == IntType.I1;
                    case TRUTH -> lane instanceof IntType;
                    case MASK -> isInteger && lane.scalarBits() == firstVariable.scalarBits();
                    case SIZE -> isInteger && lane.scalarBits() == layout.pointerBits(AddressSpace.GLOBAL);
                    case LANE -> lane == Handles.numbersOf(firstVariable).scalar();
                    case POINTERS -> lane instanceof PointerType;
                    case WRITABLE_POINTER -> lane instanceof PointerType to && !AddressSpace.isReadOnly(to.space());
                    case GENERIC_POINTER -> lane instanceof PointerType to && to.space() == AddressSpace.GENERIC;
                    case HANDLE -> isHandle(type);
                    case DATA -> type.isSized();
                    case ANYTHING -> type.isSized() || type == MarkerType.METADATA;
                    case EXACT -> lane == exact;
                };
    }

    private boolean isHandle(Type type) {
        return switch (name) {
            case "spirv.Image" -> Handles.isImage(type);
            case "spirv.AccelerationStructureKHR" -> Handles.isAccelerationStructure(type);
            case "spirv.CooperativeMatrixKHR" -> Handles.isMatrix(type);
            default -> type instanceof TargetType && (name.equals("@") || Handles.isNamed(type, name));
        };
    }

    boolean acceptsLanes(Type type, Type shape) {
        boolean agree = Handles.numbersOf(type).hasShapeOf(Handles.numbersOf(shape))
                && Handles.isMatrix(type) == Handles.isMatrix(shape);
        return agree || !sharesLanes() || (lanes == Lanes.SHARED_OR_ONE && !type.isVector());
    }

    String description() {
        if (exact != null) {
            return exactLanes > 1 ? "<" + exactLanes + " x " + exact + ">" : exact.toString();
        } else if (holds == Holds.HANDLE && !name.equals("@")) {
            return "a " + name;
        } else if (lanes == Lanes.ONE && (holds == Holds.INTEGERS || holds == Holds.POINTERS)) {
            return holds == Holds.INTEGERS ? "an integer" : "a pointer";
        }
        return holds.description + (!isVector ? "" : followsLlvm ? ", in a vector" : ", in a vector of several lanes");
    }
}
