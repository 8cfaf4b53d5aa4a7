package dev.spirula.reflect.scan;

import dev.spirula.diagnostic.Limits;
import dev.spirula.reflect.ArrayDimension;
import dev.spirula.reflect.scan.DecorationIndex.Notes;
import dev.spirula.spirv.AddressingModel;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.FPEncoding;
import dev.spirula.spirv.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * The spelling and the size of types. Where a module states no offsets and strides, it has OpenCL C's layout.
 *
 * <p>Making this checks that the parts of each type come before it, pointers aside, so that any walk of a type ends.
 */
final class TypeFacts {
    /** Sums of a few sizes fit a {@code long}. */
    private static final long MAX_SIZE = 1L << 60;

    private record Layout(long size, long alignment) {
        static final Layout OPAQUE = new Layout(0, 1);

        static Layout natural(long size) {
            return new Layout(size, Math.max(1, size));
        }
    }

    private record Dimension(long length, long stride, OptionalInt specializationId) implements ArrayDimension {}

    private final ModuleIndex module;
    private final ConstantValues constants;
    private final int addressing;
    private final Map<Integer, Layout> layouts = new HashMap<>();

    /** For each array, the type that its innermost dimension holds. */
    private final Map<Integer, ScannedInstruction> elements = new HashMap<>();

    TypeFacts(ModuleIndex module, ConstantValues constants) {
        this.module = module;
        this.constants = constants;
        this.addressing = module.all(Op.MemoryModel).getFirst().operand(0);
        for (ScannedInstruction declaration : module.declarations()) {
            layouts.put(declaration.result(), computeLayout(declaration));
            if (isArray(declaration)) {
                elements.put(declaration.result(), element(module.type(declaration, 1)));
            }
        }
    }

    boolean isShader() {
        return addressing != AddressingModel.Physical32 && addressing != AddressingModel.Physical64;
    }

    long size(ScannedInstruction type) {
        return Objects.requireNonNull(layouts.get(type.result())).size();
    }

    /** A matrix has no size of its own: the member that holds it states its stride. */
    long memberSize(ScannedInstruction struct, int member) {
        ScannedInstruction type = module.type(struct, 1 + member);
        if (type.opcode() != Op.TypeMatrix) {
            return layoutOfPart(struct, 1 + member).size();
        }
        Notes notes = module.notes(struct, member);
        long strides = (notes.has(Decoration.RowMajor) ? module.type(type, 1) : type).unsigned(2);
        return times(struct, strides, notes.unsigned(Decoration.MatrixStride));
    }

    String spell(ScannedInstruction type) {
        StringBuilder text = new StringBuilder(spellElement(element(type)));
        for (ScannedInstruction array : arrays(type)) {
            text.append(array.opcode() == Op.TypeArray ? "[" + length(array) + "]" : "[]");
        }
        return text.toString();
    }

    List<ArrayDimension> dimensions(ScannedInstruction type) {
        return arrays(type).stream().map(this::dimension).toList();
    }

    private ArrayDimension dimension(ScannedInstruction array) {
        OptionalInt id = array.opcode() == Op.TypeArray
                ? module.notes(module.operand(array, 2)).value(Decoration.SpecId)
                : OptionalInt.empty();
        return new Dimension(length(array), module.notes(array).unsigned(Decoration.ArrayStride), id);
    }

    /** An array and the arrays that it is made of, the outermost first. */
    private List<ScannedInstruction> arrays(ScannedInstruction type) {
        List<ScannedInstruction> arrays = new ArrayList<>();
        for (ScannedInstruction array = type; isArray(array); array = module.type(array, 1)) {
            module.allowance().spend(Allowance.ITEM);
            arrays.add(array);
        }
        return arrays;
    }

    /** The type itself, or what an array of any number of dimensions holds. */
    ScannedInstruction element(ScannedInstruction type) {
        return elements.getOrDefault(type.result(), type);
    }

    /** The type itself, or what an array, a matrix or a vector is in the end made of. */
    ScannedInstruction scalar(ScannedInstruction type) {
        ScannedInstruction part = element(type);
        while (hasLanes(part)) {
            part = module.type(part, 1);
        }
        return part;
    }

    boolean isSigned(ScannedInstruction type) {
        ScannedInstruction scalar = scalar(type);
        return scalar.opcode() == Op.TypeInt && scalar.operand(2) != 0;
    }

    static boolean isArray(ScannedInstruction type) {
        return type.opcode() == Op.TypeArray || type.opcode() == Op.TypeRuntimeArray;
    }

    private static boolean hasLanes(ScannedInstruction type) {
        return type.opcode() == Op.TypeVector || type.opcode() == Op.TypeMatrix;
    }

    /** The length of an array, or 0 if it is known only at run time. */
    long length(ScannedInstruction array) {
        return array.opcode() == Op.TypeArray ? constants.operand(array, 2) : 0;
    }

    /** The product of two sizes or counts, which belong to {@code subject}. */
    static long times(ScannedInstruction subject, long a, long b) {
        if (a < 0 || b < 0 || (a != 0 && b > MAX_SIZE / a)) {
            throw subject.damaged("is too large");
        }
        return a * b;
    }

    private String spellElement(ScannedInstruction type) {
        return switch (type.opcode()) {
            case Op.TypeInt -> "int" + type.unsigned(1);
            case Op.TypeFloat -> (isBrainFloat(type) ? "bfloat" : "float") + type.unsigned(1);
            case Op.TypeVector, Op.TypeMatrix -> spellElement(module.type(type, 1)) + "x" + type.unsigned(2);
            case Op.TypeUntypedPointerKHR -> "pointer";
            default -> type.name().substring("Type".length()).toLowerCase(Locale.ROOT);
        };
    }

    private static boolean isBrainFloat(ScannedInstruction type) {
        return type.operandCount() > 2 && type.operand(2) == FPEncoding.BFloat16KHR;
    }

    private Layout layoutOfPart(ScannedInstruction whole, int index) {
        ScannedInstruction part = module.type(whole, index);
        Layout layout = isPointer(part) ? computeLayout(part) : layouts.get(part.result());
        if (layout == null) {
            throw ModuleIndex.mustBe(whole, index, "a type that is defined earlier");
        }
        return layout;
    }

    private static boolean isPointer(ScannedInstruction type) {
        return type.opcode() == Op.TypePointer || type.opcode() == Op.TypeUntypedPointerKHR;
    }

    private Layout computeLayout(ScannedInstruction type) {
        return switch (type.opcode()) {
            case Op.TypeBool -> Layout.natural(1);
            case Op.TypeInt, Op.TypeFloat -> Layout.natural(Math.ceilDiv(type.unsigned(1), Byte.SIZE));
            case Op.TypePointer, Op.TypeUntypedPointerKHR ->
                Layout.natural(addressing == AddressingModel.Physical32 ? Integer.BYTES : Long.BYTES);
            case Op.TypeVector -> vectorLayout(type);
            case Op.TypeMatrix -> matrixLayout(type);
            case Op.TypeArray, Op.TypeRuntimeArray -> arrayLayout(type);
            case Op.TypeStruct -> structLayout(type);
            default -> Layout.OPAQUE;
        };
    }

    /** In OpenCL C, three lanes take the room of four. */
    private Layout vectorLayout(ScannedInstruction vector) {
        ScannedInstruction lane = module.type(vector, 1);
        if (hasLanes(lane) || isArray(lane) || lane.opcode() == Op.TypeStruct) {
            throw ModuleIndex.mustBe(vector, 1, "a scalar type");
        }
        long lanes = vector.unsigned(2);
        return Layout.natural(times(vector, layoutOfPart(vector, 1).size(), lanes == 3 && !isShader() ? 4 : lanes));
    }

    private Layout matrixLayout(ScannedInstruction matrix) {
        if (module.type(matrix, 1).opcode() != Op.TypeVector) {
            throw ModuleIndex.mustBe(matrix, 1, "a vector type");
        }
        Layout column = layoutOfPart(matrix, 1);
        return new Layout(times(matrix, column.size(), matrix.unsigned(2)), column.alignment());
    }

    private Layout arrayLayout(ScannedInstruction array) {
        Layout element = layoutOfPart(array, 1);
        Notes notes = module.notes(array);
        long stride = notes.has(Decoration.ArrayStride) ? notes.unsigned(Decoration.ArrayStride) : element.size();
        return new Layout(times(array, stride, length(array)), element.alignment());
    }

    private Layout structLayout(ScannedInstruction struct) {
        boolean packed = isShader() || module.notes(struct).has(Decoration.CPacked);
        long end = 0;
        long alignment = 1;
        for (int member = 0; member < struct.operandCount() - 1; member++) {
            long natural = layoutOfPart(struct, 1 + member).alignment();
            long memberAlignment = packed ? 1 : natural;
            Notes notes = module.notes(struct, member);
            long offset =
                    notes.has(Decoration.Offset) ? notes.unsigned(Decoration.Offset) : alignUp(end, memberAlignment);
            end = Math.max(end, offset + memberSize(struct, member));
            if (end > MAX_SIZE) {
                throw struct.damaged("is too large");
            }
            alignment = Math.max(alignment, memberAlignment);
        }
        return new Layout(alignUp(end, alignment), alignment);
    }

    private static long alignUp(long offset, long alignment) {
        return Math.ceilDiv(offset, alignment) * alignment;
    }

    /** Pays for a member that is {@code depth} structures deep, which a listing indents by as much. */
    void checkDepth(ScannedInstruction struct, int depth) {
        if (depth > Limits.STRUCT_NESTING) {
            throw struct.damaged("is nested more than " + Limits.STRUCT_NESTING + " deep");
        }
        module.allowance().spend((long) depth * Allowance.ITEM / 2);
    }
}
