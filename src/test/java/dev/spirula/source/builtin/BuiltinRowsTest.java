package dev.spirula.source.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.OptimizationLevel;
import dev.spirula.Options;
import dev.spirula.Result;
import dev.spirula.Spirula;
import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.read.text.TextSource;
import dev.spirula.source.ResolveBuiltins;
import dev.spirula.target.Target;
import dev.spirula.target.TargetOptions;
import dev.spirula.target.operation.RowText;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every row of the table is taken by a call whose module passes spirv-val: either of a function that clang's header
 * declares, or in one of the cases. The manual's list of builtins is the table's.
 */
class BuiltinRowsTest {
    private static final Path MANUAL = Path.of("docs/builtins.md");
    private static final List<String> ALL_EXTENSIONS = List.of("all", "-SPV_KHR_untyped_pointers");
    private static final OpenClHeader HEADER = new OpenClHeader();
    private static final List<OpenClHeader.Overload> OVERLOADS = HEADER.overloads();

    /** The rows that some tested call takes, each with the names of those calls. */
    private static final Map<Builtin, Set<String>> TAKEN = takenRows();

    @Test
    void everyFunctionOfOpenClCompiles() {
        String text = moduleOf(OVERLOADS);
        assertThat(OVERLOADS).hasSizeGreaterThan(2000);
        assertValidWithoutImports(text, ALL_EXTENSIONS);
    }

    /** These are the extensions that nothing else can stand in for. */
    @Test
    void fewFunctionsNeedAnExtension() {
        assertValidWithoutImports(moduleOf(portableOverloads()), List.of());
    }

    /** Those with pointers and handles need real memory behind them, and are run by {@code KernelsOnVulkanTest}. */
    @Test
    void functionsOfValuesCompileForVulkan() {
        List<OpenClHeader.Overload> ofValues = portableOverloads().stream()
                .filter(overload -> !overload.text().matches("(?s).*(target\\(|\\bptr\\b|ndrange).*"))
                .toList();
        assertThat(ofValues).hasSizeGreaterThan(1000);
        String text = moduleOf(ofValues).replace("define void @call", "define spir_kernel void @call");
        Options options =
                Options.defaults().withTriple("spirv64-unknown-vulkan1.3").withOptimizationLevel(OptimizationLevel.O0);
        Tools.spirvVal(Spirula.of(options).compile("header.ll", text).binary(), "--target-env", "vulkan1.3");
    }

    private static List<OpenClHeader.Overload> portableOverloads() {
        return OVERLOADS.stream()
                .filter(
                        overload -> !overload.name()
                                .matches(
                                        "clock_read.*|intel_work_group_barrier.*|intel_sub_group_(shuffle|block|media).*|work_group_(reduce|scan).*_(mul|and|or|xor)"))
                .toList();
    }

    static List<Builtin> rows() {
        return BuiltinName.allRows();
    }

    /** OpenCL C's own names are checked against its header. Each of the others must be called in a case. */
    @ParameterizedTest
    @MethodSource("rows")
    void rowIsTested(Builtin row) {
        assertThat(TAKEN.get(row))
                .as("the tested calls of %s %s", row.row().patterns(), row.row().signature())
                .isNotEmpty();
        List<String> reserved = row.row().names().stream()
                .filter(name -> name.matches("(__|llvm\\.).*[^*]"))
                .toList();
        assertThat(TAKEN.get(row))
                .as("the tested calls with the signature %s", row.row().signature())
                .containsAll(reserved);
    }

    @Test
    void theManualListsTheTable() throws IOException {
        StringBuilder list = new StringBuilder("| Family | Functions |\n|---|---|\n");
        Map<String, Set<String>> families = new LinkedHashMap<>();
        for (RowText row : RowText.parse(BuiltinRows.TEXT)) {
            families.computeIfAbsent(row.title(), title -> new LinkedHashSet<>())
                    .addAll(row.patterns());
        }
        families.forEach((title, names) -> list.append("| ")
                .append(title)
                .append(names.stream().collect(Collectors.joining("`, `", " | `", "` |\n"))));
        String manual = Files.readString(MANUAL);
        String current = manual.replaceFirst(
                "(?m)^\\| Family \\| Functions \\|\n(\\|.*\n)*", Matcher.quoteReplacement(list.toString()));
        if (Boolean.getBoolean("update")) {
            Files.writeString(MANUAL, current);
        }
        assertThat(Files.readString(MANUAL))
                .as("the manual, which -Dupdate=true rewrites")
                .contains(list)
                .isEqualTo(current);
    }

    private static String moduleOf(List<OpenClHeader.Overload> overloads) {
        return HEADER.preamble()
                + overloads.stream().map(OpenClHeader.Overload::text).collect(Collectors.joining());
    }

    private static void assertValidWithoutImports(String text, List<String> extensions) {
        Options options = Options.defaults()
                .withOptimizationLevel(OptimizationLevel.O0)
                .withExtensions(extensions)
                .withEachStepVerified();
        Result result = Spirula.of(options).compile("header.ll", text);
        Tools.spirvVal(result.binary());
        assertThat(result.assembly().lines().filter(line -> line.contains("\"_Z") && line.endsWith("Import")))
                .isEmpty();
    }

    private static Map<Builtin, Set<String>> takenRows() {
        Map<Builtin, Set<String>> taken = new HashMap<>();
        noteRows(moduleOf(OVERLOADS), ALL_EXTENSIONS, taken);
        noteRows(moduleOf(portableOverloads()), List.of(), taken);
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*/(cases|builtin)/.*\\.ll"))
                    .toList()) {
                String text = new String(Files.readAllBytes(file), UTF_8);
                Matcher flag = Pattern.compile("--spirv-ext=(\\S+)").matcher(text);
                if (!text.contains("; REFUSES:") && text.contains("target triple = \"spir")) {
                    noteRows(text, flag.find() ? List.of(flag.group(1).split(",", 0)) : List.of(), taken);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return taken;
    }

    private static void noteRows(String text, List<String> extensions, Map<Builtin, Set<String>> taken) {
        TargetOptions options = TargetOptions.DEFAULTS.withExtensions(extensions);
        IrModule module = new TextSource("case.ll", text.getBytes(UTF_8)).read(options, Workers.SERIAL);
        Target target = Target.decide(module, options);
        for (Function function : module.definitions()) {
            function.forEachInstruction(call -> {
                Builtin row = ResolveBuiltins.rowOf(call, module, target);
                if (row != null) {
                    taken.computeIfAbsent(row, unused -> new HashSet<>())
                            .add(BuiltinName.of((Function) call.callee(), module.types())
                                    .key());
                }
            });
        }
    }
}
