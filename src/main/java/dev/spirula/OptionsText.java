package dev.spirula;

import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.target.OutputOptions;
import dev.spirula.target.OutputOptions.Extra;
import dev.spirula.target.ShaderOptions;
import dev.spirula.target.TargetOptions;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes options as the calls that would make them. Defaults are left out, and sets are sorted. */
final class OptionsText {
    private final StringBuilder text = new StringBuilder("Options.defaults()");

    OptionsText(TargetOptions target) {
        word("withTriple", target.triple());
        word("withArchitecture", target.architecture());
        list("withExtensions", target.extensions().items());
        list(
                "withAvoidedCapabilities",
                target.avoidedCapabilities().stream()
                        .map(capability ->
                                Grammar.require("Capability", capability).name())
                        .sorted()
                        .toList());
        addOutput(target.output());
        addShaders(target.shaders());
    }

    private void addOutput(OutputOptions output) {
        word("withMaximumVersion", output.maximumVersion());
        word(
                "withContraction",
                switch (output.contraction()) {
                    case BY_METADATA -> null;
                    case BY_INSTRUCTIONS -> "on";
                    case NEVER -> "off";
                    case ALWAYS -> "fast";
                });
        call(output.stackSize() != TargetOptions.DEFAULTS.output().stackSize(), "withStackSize", output.stackSize());
        list("withImportedIntrinsics", output.importedIntrinsics());
        for (Extra extra : Extra.values()) {
            String method = switch (extra) {
                case FULL_DEBUG_INFO -> "withFullDebugInfo";
                case ARGUMENT_TYPE_STRINGS -> "withArgumentTypeStrings";
                case AUXILIARY_DATA -> "withAuxiliaryData";
                case INTRINSIC_NAMES -> "withIntrinsicNames";
            };
            call(output.keeps(extra), method, "");
        }
    }

    private void addShaders(ShaderOptions shaders) {
        list(
                "withRelaxedFloats",
                shaders.relaxed().stream().sorted().map(Object::toString).toList());
        call(shaders.passesAddresses(), "withPhysicalStorageBuffers", "");
        word("withImplicitBindings", shaders.countsDeclared() ? "declared" : null);
        for (ShaderOptions.Shift shift : shaders.shifts()) {
            String set = shift.set() == null ? "" : ", " + shift.set();
            call(true, "withBindingShift", "'" + shift.registers().letter() + "', " + shift.amount() + set);
        }
    }

    OptionsText call(boolean isMade, String method, Object arguments) {
        if (isMade) {
            text.append('.').append(method).append('(').append(arguments).append(')');
        }
        return this;
    }

    OptionsText list(String method, List<String> items) {
        return call(!items.isEmpty(), method, listOf(items));
    }

    private void word(String method, @Nullable Object value) {
        call(value != null, method, quoted(String.valueOf(value)));
    }

    static String listOf(List<String> items) {
        return items.stream().map(OptionsText::quoted).collect(Collectors.joining(", ", "List.of(", ")"));
    }

    static String quoted(String value) {
        return '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
