package dev.spirula.read.bitcode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.ir.Block;
import dev.spirula.ir.Budget;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.metadata.DebugRecord;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.metadata.MetadataOperand;
import dev.spirula.ir.print.Printer;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Types;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Asserts that two modules are the same. Metadata is compared by structure and not as printed: LLVM merges equal nodes,
 * text may give fields in any order, and a field that is zero or empty may be absent.
 */
final class SameIr {
    private record Pair(MetadataNode expected, MetadataNode actual) {}

    private final Set<Pair> seen = new HashSet<>();
    private final Deque<Pair> unvisited = new ArrayDeque<>();

    private SameIr() {}

    static void assertSame(IrModule expected, IrModule actual) {
        List<String> expectedLines = linesWithoutMetadata(expected);
        List<String> actualLines = linesWithoutMetadata(actual);
        for (int i = 0; i < Math.min(expectedLines.size(), actualLines.size()); i++) {
            assertThat(actualLines.get(i)).isEqualTo(expectedLines.get(i));
        }
        assertThat(actualLines.size()).isEqualTo(expectedLines.size());
        SameIr comparison = new SameIr();
        comparison.compareAll(roots(expected), roots(actual), "the module");
        while (!comparison.unvisited.isEmpty()) {
            comparison.compareContents(comparison.unvisited.pop());
        }
    }

    private static List<String> linesWithoutMetadata(IrModule module) {
        return Printer.print(module)
                .replaceAll("!\\d+", "!")
                .lines()
                .filter(line -> !line.startsWith("! = "))
                .toList();
    }

    private static List<Metadata> roots(IrModule module) {
        List<Metadata> roots = new ArrayList<>();
        module.namedMetadata().values().forEach(roots::addAll);
        module.variables()
                .forEach(variable -> roots.addAll(variable.attachments().toMap().values()));
        for (Function function : module.functions()) {
            roots.addAll(function.attachments().toMap().values());
            for (DebugRecord record : function.debugRecords()) {
                roots.addAll(List.of(record.variable(), record.expression(), record.location()));
            }
            for (Block block : function.blocks()) {
                block.instructions().forEach(instruction -> addRoots(instruction, roots));
            }
        }
        return roots;
    }

    private static void addRoots(Instruction instruction, List<Metadata> roots) {
        roots.addAll(instruction.attachments().toMap().values());
        for (Value operand : instruction.copyOperands()) {
            if (operand instanceof MetadataOperand wrapper) {
                roots.add(wrapper.metadata());
            }
        }
    }

    private void compareContents(Pair pair) {
        MetadataNode.Contents expected = pair.expected().contents();
        MetadataNode.Contents actual = pair.actual().contents();
        String what = "!" + expected.kind();
        assertThat(actual.kind()).isEqualTo(expected.kind());
        assertThat(actual.distinct()).as(what).isEqualTo(expected.distinct());
        Set<String> fields = new TreeSet<>(expected.fieldNames());
        fields.addAll(actual.fieldNames());
        if (fields.isEmpty()) {
            compareAll(expected.operands(), actual.operands(), what);
        }
        for (String name : fields) {
            compare(field(pair.expected(), name), field(pair.actual(), name), what + " " + name);
        }
    }

    /** In a few fields, zero says something that absence does not. */
    private static Metadata field(MetadataNode node, String name) {
        Metadata value = node.field(name);
        boolean isBlank = value.equals(new Metadata.Numeral(0)) || value.equals(new Metadata.Text(""));
        return isBlank && !Set.of("count", "lowerBound", "dwarfAddressSpace").contains(name) ? Metadata.NULL : value;
    }

    private void compareAll(List<Metadata> expected, List<Metadata> actual, String what) {
        assertThat(actual.size()).as(what).isEqualTo(expected.size());
        for (int i = 0; i < expected.size(); i++) {
            compare(expected.get(i), actual.get(i), what);
        }
    }

    private void compare(Metadata expected, Metadata actual, String what) {
        if (expected instanceof MetadataNode first && actual instanceof MetadataNode second) {
            if (seen.add(new Pair(first, second))) {
                unvisited.push(new Pair(first, second));
            }
        } else if (expected instanceof Metadata.OfConstant first && actual instanceof Metadata.OfConstant second) {
            assertThat(describe(second.value())).as(what).isEqualTo(describe(first.value()));
        } else {
            assertThat(actual).as(what).isEqualTo(expected);
        }
    }

    /** Types and globals belong to one module, so a constant is printed to be compared. */
    private static String describe(Constant constant) {
        IrModule holder = new IrModule(new Types(), new Budget(0), "", DataLayout.parse(""));
        holder.namedMetadata()
                .put("constant", List.of(MetadataNode.tuple(0, List.of(new Metadata.OfConstant(constant)))));
        return Printer.print(holder);
    }
}
