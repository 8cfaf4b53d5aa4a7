package dev.spirula.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The texts that fuzzing starts from. A character stands for a byte. */
final class Seeds {
    private static final List<String> FOLDERS = List.of("src/test/resources", "examples");
    private static final String KERNELS = "src/test/resources/cases/kernel";
    private static final Pattern TRIPLE_FLAG = Pattern.compile("-mtriple=(\\S+)");

    /** A longer text takes more time than its variety is worth. */
    private static final int LONGEST = 12_000;

    private Seeds() {}

    /** The project's own IR, and its kernels once more for Vulkan. */
    static List<String> texts() throws IOException {
        List<String> texts = new ArrayList<>();
        for (String folder : FOLDERS) {
            texts.addAll(textsIn(Path.of(folder)));
        }
        for (String text : textsIn(Path.of(KERNELS))) {
            if (text.contains("spir_kernel")) {
                texts.add(text.replaceFirst(
                        "target triple = \"spirv?(32|64)[^\"]*", "target triple = \"spirv$1-unknown-vulkan1.3"));
            }
        }
        return texts;
    }

    /** The {@code .ll} files under a folder, without their comments, and each with a triple. */
    static List<String> textsIn(Path folder) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".ll"))
                    .sorted()
                    .toList()) {
                texts.add(selfContained(Files.readString(file, ISO_8859_1)));
            }
        }
        texts.removeIf(text -> text.length() > LONGEST);
        return texts;
    }

    private static String selfContained(String text) {
        Matcher flag = TRIPLE_FLAG.matcher(text);
        String triple = "target triple = \"" + (flag.find() ? flag.group(1) : "spirv64") + "\"\n";
        return (text.contains("target triple") ? "" : triple) + text.replaceAll("(?m)^\\s*;.*\n", "");
    }
}
