package dev.spirula.lower.shader;

import static dev.spirula.target.StageLocations.COMPONENTS;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.BuiltInRule;
import dev.spirula.lower.emit.Directive;
import dev.spirula.lower.emit.Shader;
import dev.spirula.spirv.Decoration;
import dev.spirula.target.Stage;
import dev.spirula.target.StageLocations;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Checks the inputs, or the outputs, of one shader. No two may share a component or a built-in. */
final class StageInterface {
    private final Shader shader;
    private final BitSet components = new BitSet();
    private final Set<Long> builtIns = new HashSet<>();

    StageInterface(Shader shader) {
        this.shader = shader;
    }

    void add(GlobalVariable variable, List<Directive> decorations) {
        boolean input = variable.type().addressSpace() == AddressSpace.INPUT;
        for (Directive item : decorations) {
            switch (item.number()) {
                case Decoration.Flat, Decoration.NoPerspective, Decoration.Centroid, Decoration.Sample ->
                    require(
                            input == (shader.stage() == Stage.PIXEL),
                            variable,
                            "is not interpolated, and cannot say how it is");
                case Decoration.Binding,
                        Decoration.DescriptorSet,
                        Decoration.NonWritable,
                        Decoration.InputAttachmentIndex ->
                    throw refusal(variable, "cannot have the decorations of a resource");
                default -> {}
            }
        }
        Long builtIn = DecorationNodes.operand(variable.attachments(), Decoration.BuiltIn);
        Long location = DecorationNodes.operand(variable.attachments(), Decoration.Location);
        if (builtIn != null && location == null) {
            require(builtIns.add(builtIn), variable, "is a built-in that another variable is too");
            checkBuiltIn(variable, builtIn.intValue());
        } else if (builtIn == null && location != null) {
            place(variable, location);
        } else {
            throw refusal(variable, "needs a Location or a BuiltIn in !spirv.Decorations, and only one");
        }
    }

    private void place(GlobalVariable variable, long location) {
        int count = StageLocations.locations(variable);
        require(
                location >= 0 && location <= Limits.LOCATIONS - count,
                variable,
                "lies past location " + (Limits.LOCATIONS - 1));
        Type element = variable.valueType();
        while (element instanceof ArrayType array) {
            element = array.element();
        }
        int width = element.isAggregate() || Handles.columnCount(element) > 0
                ? COMPONENTS
                : Math.min(COMPONENTS, StageLocations.components(element));
        long first = operandOrZero(variable, Decoration.Component);
        require(
                first >= 0 && first <= COMPONENTS - width && (element.scalarBits() < Long.SIZE || first % 2 == 0),
                variable,
                "does not fit at component " + first);
        // The second source of dual-source blending has locations of its own.
        int base = (int) location + (operandOrZero(variable, Decoration.Index) == 0 ? 0 : Limits.LOCATIONS);
        for (int i = 0; i < count; i++) {
            int start = (base + i) * COMPONENTS + (int) first;
            require(
                    components.get(start, start + width).isEmpty(),
                    variable,
                    "overlaps another at location " + (location + i));
            components.set(start, start + width);
        }
    }

    private static long operandOrZero(GlobalVariable variable, int decoration) {
        return Objects.requireNonNullElse(DecorationNodes.operand(variable.attachments(), decoration), 0L);
    }

    private void checkBuiltIn(GlobalVariable variable, int builtIn) {
        BuiltInRule rule = BuiltInRule.of(builtIn);
        if (rule == null) {
            return;
        }
        boolean input = variable.type().addressSpace() == AddressSpace.INPUT;
        require(
                rule.users(input).contains(shader.stage()),
                variable,
                "is a built-in that a " + shader.stage() + " shader cannot " + (input ? "read" : "write"));
        Type type = variable.valueType();
        require(rule.fits(type), variable, "is a built-in whose type is " + rule.typeName() + ", not " + type);
    }

    private static void require(boolean condition, GlobalVariable variable, String otherwise) {
        if (!condition) {
            throw refusal(variable, otherwise);
        }
    }

    private static InputException refusal(GlobalVariable variable, String problem) {
        return new InputException("the stage variable '@" + variable.name() + "' " + problem);
    }
}
