package dev.spirula.ir.type;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import java.util.Arrays;
import java.util.List;

/** The sizes, alignments and offsets of types in memory, in bytes. Safe for any number of threads. */
public final class DataLayout {
    /** LLVM's bound on an alignment, in bytes. */
    public static final long MAX_ALIGNMENT = 1L << 32;

    /** Picks a module's layout while it is read, because default alignments and address spaces depend on it. */
    @FunctionalInterface
    public interface Chooser {
        /** Uses the layout that the module states, as llvm-as does. */
        Chooser AS_STATED = (triple, layout) -> parse(layout);

        /** Either argument is empty if the module does not state it. */
        DataLayout choose(String statedTriple, String statedLayout);
    }

    /** {@code offsets} are those of a structure's members. */
    private record Shape(long storeSize, long alignment, long[] offsets) {}

    private static final long[] NO_OFFSETS = {};

    private final LayoutSpecification specification;
    private final TypeMap<Shape> shapes = new TypeMap<>();

    private DataLayout(LayoutSpecification specification) {
        this.specification = specification;
    }

    /** Parses the string of {@code target datalayout}. The empty string gives LLVM's defaults. */
    public static DataLayout parse(String text) {
        return new DataLayout(new LayoutSpecification(text));
    }

    public int pointerBits(int addressSpace) {
        return specification.pointer(addressSpace).bits();
    }

    /** The address space of functions that state none. */
    public int programSpace() {
        return specification.defaultSpace('P');
    }

    public int allocaSpace() {
        return specification.defaultSpace('A');
    }

    public int globalSpace() {
        return specification.defaultSpace('G');
    }

    /** The number of bits in a number, a pointer or a vector. */
    public int bits(Type type) {
        return type.lanes() * (type.holdsPointers() ? pointerBits(type.addressSpace()) : type.scalarBits());
    }

    /** The number of bytes that a store writes. */
    public long storeSize(Type type) {
        return shape(type).storeSize();
    }

    /** The distance between the elements of an array of {@code type}. */
    public long allocSize(Type type) {
        Shape shape = shape(type);
        return alignUp(shape.storeSize(), shape.alignment());
    }

    public long alignment(Type type) {
        return shape(type).alignment();
    }

    /** The alignment of an {@code alloca} that states none. */
    public long preferredAlignment(Type type) {
        return type instanceof ArrayType array
                ? preferredAlignment(array.element())
                : Math.max(alignment(type), specification.preferredAlignment(type));
    }

    /** Where a structure's member, an array's element or a vector's lane begins. Lanes must be whole bytes. */
    public long offsetOf(Type container, int index) {
        if (container instanceof StructType) {
            return shape(container).offsets()[index];
        }
        Type member = container.member(index);
        return index * (container.isVector() ? storeSize(member) : allocSize(member));
    }

    /** The member of a structure or array that holds the byte at {@code offset}; -1 for padding, or past the end. */
    public int memberAt(Type aggregate, long offset) {
        long index;
        if (aggregate instanceof ArrayType array) {
            index = offset / Math.max(1, allocSize(array.element()));
        } else {
            long[] offsets = shape(aggregate).offsets();
            int found = Arrays.binarySearch(offsets, offset);
            index = found >= 0 ? found : -found - 2;
            // Empty members share their offset with the next.
            while (index + 1 < offsets.length && offsets[(int) index + 1] == offset) {
                index++;
            }
        }
        if (offset < 0 || index < 0 || index >= Math.min(aggregate.memberCount(), Integer.MAX_VALUE)) {
            return -1;
        }
        int member = (int) index;
        return offset - offsetOf(aggregate, member) < allocSize(aggregate.member(member)) ? member : -1;
    }

    public static long alignUp(long size, long alignment) {
        return (size + alignment - 1) & -alignment;
    }

    private Shape shape(Type type) {
        Shape known = shapes.get(type);
        return known != null ? known : shapes.put(type, measure(type));
    }

    private Shape measure(Type type) {
        if (!type.isSized()) {
            throw new InputException(type + " has no size");
        }
        if (type instanceof StructType struct) {
            return measureStruct(struct);
        }
        if (type instanceof ArrayType array) {
            long stride = allocSize(array.element());
            if (stride != 0 && array.memberCount() > Limits.TYPE_SIZE / stride) {
                throw tooLarge(type);
            }
            return new Shape(stride * array.memberCount(), alignment(array.element()), NO_OFFSETS);
        }
        if (type instanceof TargetType target) {
            return measureTargetType(target);
        }
        return new Shape(Math.ceilDiv(bits(type), Byte.SIZE), specification.alignment(type, bits(type)), NO_OFFSETS);
    }

    private Shape measureStruct(StructType struct) {
        long[] offsets = new long[struct.members().size()];
        long size = 0;
        long alignment = 1;
        for (int i = 0; i < offsets.length; i++) {
            long memberAlignment = struct.isPacked() ? 1 : alignment(struct.member(i));
            offsets[i] = alignUp(size, memberAlignment);
            size = offsets[i] + allocSize(struct.member(i));
            alignment = Math.max(alignment, memberAlignment);
            if (size > Limits.TYPE_SIZE) {
                throw tooLarge(struct);
            }
        }
        long outerAlignment = struct.isPacked() ? 1 : Math.max(alignment, specification.aggregateAlignment());
        return new Shape(alignUp(size, alignment), outerAlignment, offsets);
    }

    /** Padding and inline types state their size. Every other handle is laid out as a pointer. */
    private Shape measureTargetType(TargetType type) {
        List<Integer> numbers = type.intParameters();
        if (Handles.isPadding(type) && numbers.size() == 1) {
            return new Shape(Integer.toUnsignedLong(numbers.getFirst()), 1, NO_OFFSETS);
        }
        if (type.name().equals("spirv.Type") && numbers.size() == 3) {
            // The first number is the opcode that declares the type.
            int size = numbers.get(1);
            int alignment = numbers.get(2);
            boolean stated = size > 0 && Integer.bitCount(alignment) == 1;
            return stated ? new Shape(size, Integer.toUnsignedLong(alignment), NO_OFFSETS) : shape(IntType.I32);
        }
        LayoutSpecification.Pointer pointer = specification.pointer(0);
        return new Shape(pointer.bits() / Byte.SIZE, pointer.alignment(), NO_OFFSETS);
    }

    private static InputException tooLarge(Type type) {
        return new InputException(type + " is too large");
    }

    @Override
    public String toString() {
        return specification.text();
    }
}
