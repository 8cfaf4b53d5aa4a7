package dev.spirula.target.operation;

import dev.spirula.ir.operation.Signature;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.operation.SpirvOperation.Kind;
import dev.spirula.ir.operation.SpirvOperation.Source;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Operand;
import dev.spirula.spirv.grammar.Syntax;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the {@link SpirvOperation} of an instruction in the grammar. Safe for any number of threads. */
public final class SpirvOperations {
    /** How the names of {@code OpenCL.std}'s instructions and of built-ins begin in SPIR-V friendly IR. */
    private static final String OPENCL_PREFIX = "ocl_";

    private static final String BUILT_IN_PREFIX = "BuiltIn";

    private static final Map<String, RowText> ROWS = new HashMap<>();
    private static final Map<String, SpirvOperation> KNOWN = new ConcurrentHashMap<>();

    static {
        for (RowText row : RowText.parse(OperationRows.TEXT)) {
            for (String name : row.names()) {
                ROWS.put(name, row);
            }
        }
    }

    private SpirvOperations() {}

    /** Decodes every row, as {@link Grammar#decodeAll} does. */
    public static void decodeAll() {
        ROWS.keySet().forEach(SpirvOperations::named);
    }

    public static SpirvOperation core(int opcode) {
        return Objects.requireNonNull(named(Grammar.require(opcode).name()));
    }

    public static SpirvOperation openCl(int instruction) {
        String name = Objects.requireNonNull(Grammar.extended(InstructionSet.OPENCL, instruction))
                .name();
        return Objects.requireNonNull(named(OPENCL_PREFIX + name));
    }

    public static SpirvOperation builtIn(int builtIn) {
        String name =
                Objects.requireNonNull(Grammar.enumerant("BuiltIn", builtIn)).name();
        return Objects.requireNonNull(named(BUILT_IN_PREFIX + name));
    }

    /** Takes a name such as {@code IsNan}, {@code ocl_sin} or {@code BuiltInWorkDim}; null if the grammar lacks it. */
    public static @Nullable SpirvOperation named(String name) {
        SpirvOperation known = KNOWN.get(name);
        SpirvOperation found = known != null ? known : lookUp(name);
        if (found != known) {
            KNOWN.put(name, Objects.requireNonNull(found));
        }
        return found;
    }

    private static @Nullable SpirvOperation lookUp(String name) {
        if (name.startsWith(BUILT_IN_PREFIX)) {
            Enumerant builtIn = Grammar.enumerant("BuiltIn", name.substring(BUILT_IN_PREFIX.length()));
            return builtIn == null
                    ? null
                    : new SpirvOperation(Source.BUILT_IN, builtIn.value(), name, Signature.of("T()"), Kind.INPUT);
        }
        boolean isExtended = name.startsWith(OPENCL_PREFIX);
        // Rows also name intrinsics and recipes, and a search that fails reads the whole grammar.
        if (!isExtended && (name.isEmpty() || Character.isLowerCase(name.charAt(0)))) {
            return null;
        }
        Syntax syntax = isExtended
                ? Grammar.extended(InstructionSet.OPENCL, name.substring(OPENCL_PREFIX.length()))
                : Grammar.instruction(name);
        if (syntax == null) {
            return null;
        }
        // The grammar may know the instruction under an alias.
        String ownName = isExtended ? name : syntax.name();
        RowText row = ROWS.get(ownName);
        return new SpirvOperation(
                isExtended ? Source.OPENCL_STD : Source.CORE,
                syntax.opcode(),
                ownName,
                Signature.of(row == null ? "any(...)" : row.signature()),
                row == null ? Kind.EFFECT : Kind.valueOf(row.title()));
    }

    /** The operands that the grammar lists for an instruction. */
    static List<Operand> operandsOf(SpirvOperation operation) {
        return switch (operation.source()) {
            case CORE -> Grammar.require(operation.number()).operands();
            case OPENCL_STD ->
                Objects.requireNonNull(Grammar.extended(InstructionSet.OPENCL, operation.number()))
                        .operands();
            case BUILT_IN -> List.of();
        };
    }

    /** Whether a module for {@code environment} may have the instruction, so that nothing needs to stand in for it. */
    public static boolean isAllowed(SpirvOperation operation, Environment environment) {
        return switch (operation.source()) {
            case CORE -> environment.allowsInstruction(operation.number());
            case OPENCL_STD -> environment.api() == Environment.Api.OPENCL;
            case BUILT_IN -> true;
        };
    }
}
