package dev.spirula.source.builtin;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.IntType;
import dev.spirula.spirv.GroupOperation;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.target.operation.SpirvOperations;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads, for one call, the words in which one of the {@link BuiltinRows} says what the call becomes. */
public record RowWords(BuiltinCall call, List<String> words) {
    /** The memory of buffers and images. Each API has a bit of its own for buffers. */
    private static final String RESOURCES = "Resources";

    private static final List<String> KINDS = List.of("Scope", "GroupOperation", "MemorySemantics");

    /** Whether the target has what the first word names. */
    public boolean isAvailable() {
        SpirvOperation operation = SpirvOperations.named(name(0));
        return operation == null || SpirvOperations.isAllowed(operation, call.target.environment());
    }

    /** Builds what a row without a recipe names; null if a {@code *} in it turns out to name nothing. */
    public @Nullable Value build() {
        String name = name(0);
        Intrinsic intrinsic = Intrinsic.named(name);
        SpirvOperation operation = intrinsic == null ? SpirvOperations.named(name) : null;
        if (operation == null) {
            return intrinsic == null ? null : call.apply(intrinsic, call.type, operands(null));
        } else if (operation.source() != SpirvOperation.Source.BUILT_IN) {
            return call.apply(operation, call.type, operands(operation));
        } else if (call.count() > 0 && !(call.type instanceof IntType)) {
            throw call.refusal("must return an integer for one lane");
        }
        return call.count() == 0
                ? call.builtIn(operation.number(), call.type)
                : call.builtInLane(operation.number(), call.argument(0), call.type);
    }

    private Value[] operands(@Nullable SpirvOperation operation) {
        if (words.size() == 1) {
            return call.arguments();
        }
        List<Value> operands = new ArrayList<>();
        boolean namesArguments = false;
        for (int i = 1; i < words.size(); i++) {
            String word = words.get(i);
            boolean isArgument = word.startsWith("$") && Character.isDigit(word.charAt(1));
            boolean isSize =
                    operation != null && operation.signature().parameter(i - 1).wantsSize();
            operands.add(
                    isArgument
                            ? call.argument(word.charAt(1) - '0')
                            : Constant.integer(
                                    isSize ? call.builder.types().integer(call.target.pointerBits()) : IntType.I32,
                                    number(i)));
            namesArguments |= isArgument;
        }
        if (!namesArguments) {
            operands.addAll(List.of(call.arguments()));
        }
        return operands.toArray(new Value[0]);
    }

    /** A word that names an operation or an intrinsic, with its choice by sign and its {@code *} resolved. */
    private String name(int index) {
        String word = words.get(index);
        int bar = word.indexOf('|');
        String chosen = bar < 0 ? word : call.isUnsigned(0) ? word.substring(bar + 1) : word.substring(0, bar);
        return chosen.replace("*", call.name.rest());
    }

    public SpirvOperation operation(int index) {
        return Objects.requireNonNull(SpirvOperations.named(name(index)));
    }

    /** The value of a word that is a number, a sum of enumerants, or something that the function's name says. */
    public int number(int index) {
        String word = words.get(index);
        return switch (word) {
            case "$scope" -> scope();
            case "$operation" -> groupOperation();
            case "$rounding" -> Suffixes.rounding(call.name.key());
            case "$lanes" -> call.type.lanes();
            default -> Character.isDigit(word.charAt(0)) ? Integer.decode(word) : sumOfEnumerants(word);
        };
    }

    private int sumOfEnumerants(String word) {
        int plus = word.indexOf('+');
        if (plus >= 0) {
            return sumOfEnumerants(word.substring(0, plus)) | sumOfEnumerants(word.substring(plus + 1));
        } else if (word.equals(RESOURCES)) {
            return MemorySemantics.ImageMemory
                    | (call.target.runsOnVulkan()
                            ? MemorySemantics.UniformMemory
                            : MemorySemantics.CrossWorkgroupMemory);
        }
        for (String kind : KINDS) {
            Enumerant enumerant = Grammar.enumerant(kind, word);
            if (enumerant != null) {
                return enumerant.value();
            }
        }
        throw new IllegalArgumentException("no such enumerant in a row: " + word);
    }

    /** The {@link Scope} in the function's name. A name without one is about the work-group. */
    public int scope() {
        String name = call.name.key();
        return name.contains("sub_group") ? Scope.Subgroup : name.contains("device") ? Scope.Device : Scope.Workgroup;
    }

    /** The {@link GroupOperation} in the function's name. */
    public int groupOperation() {
        String name = call.name.key();
        if (name.contains("exclusive") || name.contains("prefix")) {
            return GroupOperation.ExclusiveScan;
        } else if (name.contains("inclusive")) {
            return GroupOperation.InclusiveScan;
        }
        return name.contains("clustered") ? GroupOperation.ClusteredReduce : GroupOperation.Reduce;
    }
}
