package dev.spirula.transform.normalize;

import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Operand;
import dev.spirula.spirv.grammar.OperandKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the decorations that SYCL writes into an annotation, each in braces: by its number, as in {@code
 * {5826:"MLAB"}{5835:1,2}}, or by an FPGA attribute's name, as in {@code {memory:MLAB}}.
 */
final class AnnotationText {
    /** Lower numbers are core decorations, which can change what a program means. */
    private static final int FIRST_VENDOR_DECORATION = 5000;

    private static final int NONE = -1;

    // The bits of {params:n}, which describes a load-store unit.
    private static final int BURST_COALESCE = 1;

    private static final int CACHED = 2;
    private static final int NO_STATIC_COALESCING = 4;
    private static final int PREFETCH = 8;

    private final Environment environment;
    private final int position;
    private final List<MetadataNode> decorations = new ArrayList<>();
    private boolean cached;

    private AnnotationText(Environment environment, int position) {
        this.environment = environment;
        this.position = position;
    }

    /** Skips decorations that are malformed, or that the environment does not allow. */
    static List<MetadataNode> decorations(String text, Environment environment, int position) {
        AnnotationText reader = new AnnotationText(environment, position);
        int start = 0;
        for (int end = text.indexOf('}'); end > 0 && text.startsWith("{", start); end = text.indexOf('}', start)) {
            reader.read(text.substring(start + 1, end));
            start = end + 1;
        }
        return reader.decorations;
    }

    private void read(String group) {
        int colon = group.indexOf(':');
        String key = colon < 0 ? group : group.substring(0, colon);
        String value = colon < 0 ? "" : group.substring(colon + 1).replace("\"", "");
        switch (key) {
            case "register" -> add(value.equals("0") ? NONE : Decoration.RegisterALTERA, "");
            case "pump" -> add(value.equals("2") ? Decoration.DoublepumpALTERA : Decoration.SinglepumpALTERA, "");
            case "simple_dual_port" -> add(Decoration.SimpleDualPortALTERA, "");
            case "true_dual_port" -> add(Decoration.TrueDualPortALTERA, "");
            case "merge" -> add(Decoration.MergeALTERA, value.replace(':', ','));
            case "params" -> readLoadStoreUnit(Math.max(0, number(value)));
            case "cache-size" -> add(cached ? Decoration.CacheSizeALTERA : NONE, value);
            default -> add(decorationNamed(key), value);
        }
    }

    private void readLoadStoreUnit(int bits) {
        cached = (bits & CACHED) != 0;
        if ((bits & BURST_COALESCE) != 0) {
            add(Decoration.BurstCoalesceALTERA, "");
        }
        if ((bits & NO_STATIC_COALESCING) != 0) {
            add(Decoration.DontStaticallyCoalesceALTERA, "");
        }
        if ((bits & PREFETCH) != 0) {
            add(Decoration.PrefetchALTERA, "0");
        }
    }

    private static int decorationNamed(String key) {
        return switch (key) {
            case "memory" -> Decoration.MemoryALTERA;
            case "numbanks" -> Decoration.NumbanksALTERA;
            case "bankwidth" -> Decoration.BankwidthALTERA;
            case "private_copies" -> Decoration.MaxPrivateCopiesALTERA;
            case "max_replicates" -> Decoration.MaxReplicatesALTERA;
            case "bank_bits" -> Decoration.BankBitsALTERA;
            case "force_pow2_depth" -> Decoration.ForcePow2DepthALTERA;
            case "stride_size" -> Decoration.StridesizeALTERA;
            case "word_size" -> Decoration.WordsizeALTERA;
            default -> number(key);
        };
    }

    private void add(int decoration, String values) {
        Enumerant known = decoration < FIRST_VENDOR_DECORATION ? null : Grammar.enumerant("Decoration", decoration);
        if (known == null || known.takesIds() || !environment.allowsDecoration(decoration)) {
            return;
        }
        List<Metadata> operands = operands(known.parameters(), values.isEmpty() ? new String[0] : values.split(",", 0));
        if (operands != null) {
            // SYCL states a default first, and then the user's choice. Only cache controls add up, one for each level.
            if (decoration != Decoration.CacheControlLoadINTEL && decoration != Decoration.CacheControlStoreINTEL) {
                decorations.removeIf(earlier -> earlier.integerAt(0, "a decoration") == decoration);
            }
            decorations.add(DecorationNodes.of(position, decoration, operands));
        }
    }

    /** Null if the values do not fit the parameters. */
    private static @Nullable List<Metadata> operands(List<Operand> parameters, String[] values) {
        boolean repeats = !parameters.isEmpty() && parameters.getLast().quantifier() == Operand.Quantifier.REPEATED;
        if (!repeats && values.length != parameters.size()) {
            return null;
        }
        List<Metadata> operands = new ArrayList<>();
        for (String value : values) {
            Operand parameter = parameters.get(Math.min(operands.size(), parameters.size() - 1));
            if (parameter.kind().form() == OperandKind.Form.STRING) {
                operands.add(new Metadata.Text(value));
            } else if (number(value) >= 0) {
                operands.add(new Metadata.OfConstant(IntConstant.i32(number(value))));
            } else {
                return null;
            }
        }
        return operands;
    }

    /** Negative for text that is no natural number. */
    private static int number(String text) {
        try {
            return Integer.parseInt(text.trim());
        } catch (NumberFormatException e) {
            return NONE;
        }
    }
}
