package dev.spirula.spirv.generator;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Turns the Khronos grammar into Java sources. Run it with the folder {@code include/spirv/unified1} of SPIRV-Headers
 * and the folder {@code src/generated/java/dev/spirula/spirv} as its arguments.
 */
public final class Generator {
    private static final String HEADER = """
            // Written by dev.spirula.spirv.generator.Generator; do not edit.
            // Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
            package dev.spirula.spirv%s;

            """;

    /** The operand kinds that get a class of constants. The tables hold every kind. */
    private static final List<String> KINDS_WITH_CONSTANTS = List.of(
            "AccessQualifier",
            "AddressingModel",
            "BuiltIn",
            "Capability",
            "Decoration",
            "Dim",
            "ExecutionMode",
            "ExecutionModel",
            "FPEncoding",
            "FPFastMathMode",
            "FPRoundingMode",
            "FunctionControl",
            "FunctionParameterAttribute",
            "GroupOperation",
            "ImageFormat",
            "ImageOperands",
            "LinkageType",
            "LoopControl",
            "MemoryAccess",
            "MemoryModel",
            "MemorySemantics",
            "SamplerAddressingMode",
            "SamplerFilterMode",
            "Scope",
            "SelectionControl",
            "SourceLanguage",
            "StorageClass");

    /** A class file limits a string to 65,535 bytes, so a long table is cut into pages. */
    private static final int ROWS_PER_PAGE = 300;

    private final Path grammarFolder;
    private final Map<String, String> sources = new TreeMap<>();

    private Generator(Path grammarFolder) {
        this.grammarFolder = grammarFolder;
    }

    public static void main(String[] arguments) throws IOException {
        Path output = Path.of(arguments[1]);
        Files.createDirectories(output.resolve("grammar"));
        for (Map.Entry<String, String> source : generate(Path.of(arguments[0])).entrySet()) {
            Files.writeString(output.resolve(source.getKey()), source.getValue());
        }
    }

    /** The text of every generated file, by its path within the folder. */
    static Map<String, String> generate(Path grammarFolder) throws IOException {
        Generator generator = new Generator(grammarFolder);
        generator.addCore();
        generator.addExtendedSets();
        return generator.sources;
    }

    private void addCore() throws IOException {
        JsonObject core = read("spirv.core");
        List<Entry> instructions = Entry.listOf(core, "instructions");
        addConstants("Op", "The opcodes of SPIR-V.", instructions);
        addTables("InstructionRows", "The grammar of the core instructions.", tableMethod("core", instructions));

        List<Entry> everything = new ArrayList<>(instructions);
        Map<String, List<Entry>> kinds = new LinkedHashMap<>();
        List<String> masks = new ArrayList<>();
        for (Entry kind : Entry.listOf(core, "operand_kinds")) {
            List<Entry> enumerants = Entry.listOf(kind.json(), "enumerants");
            everything.addAll(enumerants);
            if (!enumerants.isEmpty()) {
                kinds.put(kind.text("kind"), enumerants);
            }
            if (kind.text("category").equals("BitEnum")) {
                masks.add(kind.text("kind"));
            }
        }
        for (String kind : KINDS_WITH_CONSTANTS) {
            String what = masks.contains(kind) ? "bits" : "values";
            addConstants(
                    kind, "The " + what + " of the operand kind " + kind + ".", kinds.getOrDefault(kind, List.of()));
        }
        addEnumerantRows(kinds, masks);
        addExtensionNames(everything);
    }

    private void addExtendedSets() throws IOException {
        String methods = String.join(
                "\n",
                addExtendedSet("OpenClStd", "OpenCL.std", "opencl.std.100", "openCl"),
                addExtendedSet("GlslStd", "GLSL.std.450", "glsl.std.450", "glsl"),
                addExtendedSet(
                        "DebugInfo100",
                        "NonSemantic.Shader.DebugInfo.100",
                        "nonsemantic.shader.debuginfo.100",
                        "debugInfo"),
                addExtendedSet(
                        "ClspvReflection",
                        "NonSemantic.ClspvReflection",
                        "nonsemantic.clspvreflection",
                        "clspvReflection"));
        addTables("ExtendedRows", "The grammar of the extended instruction sets.", methods);
    }

    /** Adds the set's constants and returns the method that gives its table. */
    private String addExtendedSet(String className, String setName, String file, String method) throws IOException {
        List<Entry> instructions = Entry.listOf(read("extinst." + file), "instructions");
        addConstants(className, "The instructions of the extended set " + setName + ".", instructions);
        return tableMethod(method, instructions);
    }

    private void addConstants(String className, String comment, List<Entry> entries) {
        StringBuilder constants = new StringBuilder();
        for (Entry entry : entries) {
            for (String name : entry.names()) {
                String identifier = Character.isDigit(name.charAt(0)) ? className + name : name;
                constants.append("    public static final int %s = %d;\n".formatted(identifier, entry.number()));
            }
        }
        sources.put(
                className + ".java",
                HEADER.formatted("") + classText("public ", className, comment, constants.toString()));
    }

    private void addEnumerantRows(Map<String, List<Entry>> kinds, List<String> masks) {
        StringBuilder body = new StringBuilder("    static boolean isMask(String kind) {\n");
        body.append("        return switch (kind) {\n");
        masks.forEach(kind -> body.append("            case \"%s\" -> true;\n".formatted(kind)));
        body.append("            default -> false;\n        };\n    }\n\n");
        body.append("    static Table of(String kind) {\n        return switch (kind) {\n");
        kinds.forEach((kind, rows) -> body.append("            case \"%s\" -> %s;\n".formatted(kind, table(rows))));
        body.append("            default -> new Table();\n        };\n    }\n");
        addTables("EnumerantRows", "The grammar of the enumerants, by operand kind.", body.toString());
    }

    private void addExtensionNames(List<Entry> entries) {
        String names =
                textBlock(entries.stream().flatMap(Entry::extensions).distinct().sorted());
        addTables(
                "ExtensionNames",
                "The extensions that the grammar mentions, one a line.",
                "    static final String LINES = " + names + ";\n");
    }

    private void addTables(String className, String comment, String body) {
        sources.put(
                "grammar/" + className + ".java",
                HEADER.formatted(".grammar") + classText("", className, comment, body));
    }

    private static String classText(String access, String name, String comment, String body) {
        return "/** %s */\n%sfinal class %s {\n%s\n    private %3$s() {}\n}\n".formatted(comment, access, name, body);
    }

    private static String tableMethod(String name, List<Entry> entries) {
        return "    static Table %s() {\n        return %s;\n    }\n".formatted(name, table(entries));
    }

    private static String table(List<Entry> entries) {
        List<String> rows = entries.stream()
                .sorted(Comparator.comparingInt(Entry::number))
                .map(Entry::row)
                .toList();
        List<String> pages = new ArrayList<>();
        for (int first = 0; first < rows.size(); first += ROWS_PER_PAGE) {
            pages.add(textBlock(rows.stream().skip(first).limit(ROWS_PER_PAGE)));
        }
        return "new Table(" + String.join(", ", pages) + ")";
    }

    private static String textBlock(Stream<String> lines) {
        String indent = " ".repeat(16);
        return lines.map(line -> indent + line + "\n").collect(joining("", "\"\"\"\n", indent + "\"\"\""));
    }

    private JsonObject read(String name) throws IOException {
        return JsonParser.parseString(Files.readString(grammarFolder.resolve(name + ".grammar.json")))
                .getAsJsonObject();
    }
}
