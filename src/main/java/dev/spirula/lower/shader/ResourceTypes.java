package dev.spirula.lower.shader;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.TypeMap;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.lower.emit.TypeTable;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.module.Declaration;
import dev.spirula.spirv.module.SpirvModule;

/**
 * Declares the types of resource variables. A block states every offset and stride, so its structures and arrays are
 * separate types from those of values. Padding members are left out.
 */
final class ResourceTypes {
    private final SpirvModule spirv;
    private final TypeTable types;
    private final DataLayout layout;
    private final boolean hasBufferBlocks;
    private final TypeMap<Integer> laidOut = new TypeMap<>();
    private final TypeMap<int[]> places = new TypeMap<>();

    ResourceTypes(ModuleEmitter module) {
        this.spirv = module.spirv();
        this.types = module.types();
        this.layout = module.ir().layout();
        this.hasBufferBlocks = module.target().hasBufferBlocks();
    }

    /** The type of a block, an image or a sampler, or of an array of them, which has no stride. */
    int variableType(Type type, int space) {
        if (type instanceof ArrayType array) {
            return array(array, variableType(array.element(), space)).intern();
        }
        int kind = hasBufferBlocks && space == AddressSpace.STORAGE_BUFFER ? Decoration.BufferBlock : Decoration.Block;
        return type instanceof StructType block ? struct(block).decorate(kind).intern() : types.id(type);
    }

    /** The index that a member has once padding is left out. */
    int place(StructType struct, int member) {
        int[] known = places.get(struct);
        if (known == null) {
            known = new int[struct.members().size()];
            for (int i = 1; i < known.length; i++) {
                known[i] = known[i - 1] + (Handles.isPadding(struct.member(i - 1)) ? 0 : 1);
            }
            places.put(struct, known);
        }
        return known[member];
    }

    /** The id of {@code type} with explicit layout, for use in a block. */
    int member(Type type) {
        if (!type.isAggregate()) {
            return types.id(type);
        }
        Integer known = laidOut.get(type);
        if (known != null) {
            return known;
        }
        Declaration declaration = type instanceof ArrayType array
                ? array(array, member(array.element()))
                        .decorate(Decoration.ArrayStride, literal(layout.offsetOf(array, 1)))
                : struct((StructType) type);
        return laidOut.put(type, declaration.intern());
    }

    private Declaration array(ArrayType array, int element) {
        return array.memberCount() == 0
                ? spirv.declare(Op.TypeRuntimeArray, 0, element)
                : spirv.declare(Op.TypeArray, 0, element, types.length(array.memberCount()));
    }

    private Declaration struct(StructType struct) {
        Words members = new Words();
        for (Type member : struct.members()) {
            if (!Handles.isPadding(member)) {
                members.add(member(member));
            }
        }
        Declaration declaration =
                spirv.declare(Op.TypeStruct, 0, members.toArray()).name(struct.name());
        for (int i = 0; i < struct.memberCount(); i++) {
            if (!Handles.isPadding(struct.member(i))) {
                declaration.decorateMember(place(struct, i), Decoration.Offset, literal(layout.offsetOf(struct, i)));
            }
        }
        return declaration;
    }

    private static int literal(long bytes) {
        if (bytes >>> Integer.SIZE != 0) {
            throw new InputException("a buffer cannot be larger than 4 GiB");
        }
        return (int) bytes;
    }
}
