package dev.spirula.reflect.scan;

import dev.spirula.reflect.ArrayDimension;
import dev.spirula.reflect.BlockLayout;
import dev.spirula.reflect.BlockMember;
import dev.spirula.reflect.PushConstants;
import dev.spirula.reflect.scan.DecorationIndex.Notes;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Describes the layout of blocks, and of the structures that their device addresses lead to. */
final class BlockScan {
    private record Layout(String name, long size, List<BlockMember> members) implements BlockLayout {}

    private record Field(
            String name,
            String type,
            boolean signed,
            long offset,
            long size,
            List<ArrayDimension> dimensions,
            long matrixStride,
            boolean rowMajor,
            Optional<BlockLayout> structure,
            OptionalInt pointee)
            implements PushConstants.Member {}

    private final ModuleIndex module;
    private final TypeFacts types;
    private final List<ScannedInstruction> pointees = new ArrayList<>();
    private final Map<Integer, Integer> pointeeIndices = new HashMap<>();

    BlockScan(ModuleIndex module, TypeFacts types) {
        this.module = module;
        this.types = types;
    }

    BlockLayout layout(ScannedInstruction struct) {
        return layout(struct, 0);
    }

    List<PushConstants.Member> members(ScannedInstruction struct) {
        return members(struct, 0);
    }

    /** Comes after all blocks have been described, since describing them is what finds these. */
    List<BlockLayout> pointees() {
        List<BlockLayout> layouts = new ArrayList<>();
        while (layouts.size() < pointees.size()) {
            layouts.add(layout(pointees.get(layouts.size())));
        }
        return List.copyOf(layouts);
    }

    private BlockLayout layout(ScannedInstruction struct, int depth) {
        return new Layout(
                module.item(module.notes(struct).name()), types.size(struct), List.copyOf(members(struct, depth)));
    }

    private List<PushConstants.Member> members(ScannedInstruction struct, int depth) {
        List<PushConstants.Member> members = new ArrayList<>();
        for (int member = 0; member < struct.operandCount() - 1; member++) {
            types.checkDepth(struct, depth);
            members.add(member(struct, member, depth));
        }
        return List.copyOf(members);
    }

    private PushConstants.Member member(ScannedInstruction struct, int member, int depth) {
        Notes notes = module.notes(struct, member);
        if (!notes.has(Decoration.Offset)) {
            throw struct.damaged("is in a block, but its member " + member + " has no offset");
        }
        ScannedInstruction type = module.type(struct, 1 + member);
        ScannedInstruction element = types.element(type);
        boolean isMatrix = element.opcode() == Op.TypeMatrix;
        return new Field(
                module.item(notes.name()),
                types.spell(type),
                types.isSigned(type),
                notes.unsigned(Decoration.Offset),
                types.memberSize(struct, member),
                types.dimensions(type),
                isMatrix ? notes.unsigned(Decoration.MatrixStride) : 0,
                isMatrix && notes.has(Decoration.RowMajor),
                element.opcode() == Op.TypeStruct ? Optional.of(layout(element, depth + 1)) : Optional.empty(),
                element.opcode() == Op.TypePointer ? pointeeIndex(module.type(element, 2)) : OptionalInt.empty());
    }

    private OptionalInt pointeeIndex(ScannedInstruction pointee) {
        if (pointee.opcode() != Op.TypeStruct) {
            return OptionalInt.empty();
        }
        Integer known = pointeeIndices.putIfAbsent(pointee.result(), pointees.size());
        if (known != null) {
            return OptionalInt.of(known);
        }
        pointees.add(pointee);
        return OptionalInt.of(pointees.size() - 1);
    }
}
