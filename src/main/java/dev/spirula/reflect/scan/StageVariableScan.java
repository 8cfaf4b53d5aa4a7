package dev.spirula.reflect.scan;

import dev.spirula.reflect.ArrayDimension;
import dev.spirula.reflect.StageVariable;
import dev.spirula.reflect.scan.DecorationIndex.Notes;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.ExecutionModel;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Describes the inputs and the outputs of shader stages. */
record StageVariableScan(ModuleIndex module, TypeFacts types) {
    private static final List<Integer> QUALIFIERS = List.of(
            Decoration.Flat,
            Decoration.NoPerspective,
            Decoration.Centroid,
            Decoration.Sample,
            Decoration.Patch,
            Decoration.Invariant,
            Decoration.PerPrimitiveEXT,
            Decoration.PerVertexKHR);

    /** A location holds four components of up to 32 bits. */
    private static final int LOCATION_BYTES = 16;

    /** By width, {@code VK_FORMAT_R16_UINT} and its like for one to four lanes. SINT and SFLOAT follow each. */
    private static final Map<Integer, List<Integer>> UNSIGNED_FORMATS =
            Map.of(16, List.of(74, 81, 88, 95), 32, List.of(98, 101, 104, 107), 64, List.of(110, 113, 116, 119));

    private record Variable(
            String name,
            String type,
            boolean signed,
            OptionalInt location,
            long locationCount,
            int component,
            int index,
            Optional<String> builtIn,
            int vulkanFormat,
            List<String> qualifiers,
            String semantic,
            List<StageVariable> members)
            implements StageVariable {}

    /** An entry point's variables of one storage class, sorted by location, with built-ins last. */
    List<StageVariable> of(ScannedInstruction entry, int storageClass) {
        List<StageVariable> variables = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        for (int index = entry.afterString(2); index < entry.operandCount(); index++) {
            ScannedInstruction variable = module.operand(entry, index);
            if (!ModuleIndex.isVariable(variable)) {
                throw ModuleIndex.mustBe(entry, index, "a variable");
            } else if (ModuleIndex.storageClass(variable) == storageClass && seen.add(variable.result())) {
                Notes notes = module.notes(variable);
                ScannedInstruction type = module.pointee(variable);
                boolean isArrayed = TypeFacts.isArray(type) && isArrayed(entry.operand(0), storageClass, notes, type);
                ScannedInstruction placed = isArrayed ? module.type(type, 1) : type;
                variables.add(describe(notes, type, placed, OptionalInt.empty(), 0));
            }
        }
        variables.sort(Comparator.comparingInt(variable -> variable.location().orElse(Integer.MAX_VALUE)));
        return List.copyOf(variables);
    }

    /** Whether an array has an element for each vertex or primitive. All those share their locations. */
    private boolean isArrayed(int model, int storageClass, Notes notes, ScannedInstruction array) {
        boolean isPatch = notes.has(Decoration.Patch)
                || module.notes(types.element(array), 0).has(Decoration.Patch);
        return switch (model) {
            case ExecutionModel.TessellationControl -> !isPatch;
            case ExecutionModel.TessellationEvaluation, ExecutionModel.Geometry ->
                storageClass == StorageClass.Input && !isPatch;
            case ExecutionModel.MeshEXT, ExecutionModel.MeshNV -> storageClass == StorageClass.Output;
            default -> notes.has(Decoration.PerVertexKHR);
        };
    }

    /**
     * Describes a variable or a member.
     *
     * @param placed the part of {@code type} that takes up locations
     * @param following the location after the previous member's, which holds unless another is stated
     */
    private StageVariable describe(
            Notes notes, ScannedInstruction type, ScannedInstruction placed, OptionalInt following, int depth) {
        OptionalInt builtIn = notes.value(Decoration.BuiltIn);
        OptionalInt location =
                notes.has(Decoration.Location) || builtIn.isPresent() ? notes.value(Decoration.Location) : following;
        ScannedInstruction element = types.element(type);
        List<StageVariable> members = element.opcode() == Op.TypeStruct ? members(element, location, depth) : List.of();
        long count = location.isPresent() && members.isEmpty() ? locationCount(element) : 0;
        for (StageVariable member : members) {
            count = TypeFacts.times(type, count + member.locationCount(), 1);
        }
        for (ArrayDimension dimension : types.dimensions(placed)) {
            count = TypeFacts.times(type, count, dimension.length());
        }
        return new Variable(
                module.item(notes.name()),
                types.spell(type),
                types.isSigned(type),
                location.isPresent() ? location : firstLocation(members),
                count,
                notes.value(Decoration.Component).orElse(0),
                notes.value(Decoration.Index).orElse(0),
                builtIn.stream()
                        .mapToObj(value -> ModuleIndex.enumerantName("BuiltIn", value))
                        .findFirst(),
                vulkanFormat(element),
                QUALIFIERS.stream()
                        .filter(notes::has)
                        .map(decoration -> ModuleIndex.enumerantName("Decoration", decoration))
                        .toList(),
                module.item(notes.text(Decoration.UserSemantic)),
                members);
    }

    private List<StageVariable> members(ScannedInstruction struct, OptionalInt first, int depth) {
        List<StageVariable> members = new ArrayList<>();
        OptionalInt next = first;
        for (int index = 0; index < struct.operandCount() - 1; index++) {
            types.checkDepth(struct, depth);
            ScannedInstruction type = module.type(struct, 1 + index);
            StageVariable member = describe(module.notes(struct, index), type, type, next, depth + 1);
            members.add(member);
            if (member.location().isPresent()) {
                next = OptionalInt.of((int) (member.location().getAsInt() + member.locationCount()));
            }
        }
        return List.copyOf(members);
    }

    private static OptionalInt firstLocation(List<StageVariable> members) {
        return members.stream()
                .flatMapToInt(member -> member.location().stream())
                .min();
    }

    private long locationCount(ScannedInstruction type) {
        return type.opcode() == Op.TypeMatrix
                ? TypeFacts.times(type, type.unsigned(2), locationCount(module.type(type, 1)))
                : Math.ceilDiv(types.size(type), LOCATION_BYTES);
    }

    private int vulkanFormat(ScannedInstruction element) {
        ScannedInstruction vector = element.opcode() == Op.TypeMatrix ? module.type(element, 1) : element;
        ScannedInstruction scalar = types.scalar(vector);
        // A float with a second operand has an encoding other than IEEE's.
        boolean isFloat = scalar.opcode() == Op.TypeFloat && scalar.operandCount() == 2;
        if (!isFloat && scalar.opcode() != Op.TypeInt) {
            return 0;
        }
        List<Integer> formats = UNSIGNED_FORMATS.getOrDefault(scalar.operand(1), List.of());
        int lanes = vector.opcode() == Op.TypeVector ? vector.operand(2) : 1;
        if (lanes < 1 || lanes > formats.size()) {
            return 0;
        }
        int unsigned = formats.get(lanes - 1);
        return isFloat ? unsigned + 2 : unsigned + (types.isSigned(scalar) ? 1 : 0);
    }
}
