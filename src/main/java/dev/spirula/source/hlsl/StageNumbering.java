package dev.spirula.source.hlsl;

import dev.spirula.diagnostic.Warnings;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.spirv.Decoration;
import dev.spirula.target.StageLocations;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Corrects the locations that clang gives a shader's inputs, or its outputs. clang counts one for a variable, or for each
 * element of an array, though a matrix or a long vector of doubles takes several. Stated locations stay as they are. The IR
 * does not say which kind it has, but only counted ones can overlap.
 */
final class StageNumbering {
    /** A variable, with its location and the number of them as clang sees it. */
    private record Counted(GlobalVariable variable, long location, long count) {}

    private final List<Counted> variables = new ArrayList<>();

    /** {@code variable} has a location, and still the type that the input gives it. */
    void add(GlobalVariable variable) {
        long location = Objects.requireNonNull(DecorationNodes.operand(variable.attachments(), Decoration.Location));
        variables.add(new Counted(
                variable, location, variable.valueType() instanceof ArrayType array ? array.memberCount() : 1));
    }

    /** If the variables overlap, moves each up by what those before it take beyond clang's count. */
    void makeRoom(Warnings warnings) {
        GlobalVariable cramped = null;
        for (int i = 1; i < variables.size(); i++) {
            Counted before = variables.get(i - 1);
            long room = variables.get(i).location() - before.location();
            if (room < before.count()) {
                // clang counts upwards, in the order of the variables.
                return;
            }
            if (cramped == null && room < StageLocations.locations(before.variable())) {
                cramped = before.variable();
            }
        }
        if (cramped == null) {
            return;
        }
        // A matrix that this stage does not use is gone from optimised IR, so the other stage may count differently.
        warnings.add(
                cramped.position(),
                "clang gives '@" + cramped.name() + "' too few locations, so the variables after it move up;"
                        + " state theirs with [[vk::location]] to be sure that the stages agree");
        long shift = 0;
        for (int i = 1; i < variables.size(); i++) {
            Counted before = variables.get(i - 1);
            shift += StageLocations.locations(before.variable()) - before.count();
            GlobalVariable variable = variables.get(i).variable();
            MetadataNode location = DecorationNodes.of(variable.position(), Decoration.Location, (int)
                    (variables.get(i).location() + shift));
            variable.setAttachments(DecorationNodes.add(
                    DecorationNodes.without(variable.attachments(), Decoration.Location), location));
        }
    }
}
