package dev.spirula.source.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The functions that clang's {@code opencl-c.h} declares, each with a small function of IR that calls it. */
final class OpenClHeader {
    /** {@code text} declares one overload of {@code name}, and defines its caller. */
    record Overload(String name, String text) {}

    private static final Pattern PROTOTYPE = Pattern.compile("([^{}]*?)(\\w+) ?\\(([^{}]*)\\)");
    private static final Pattern DECLARATION =
            Pattern.compile("(?m)^declare spir_func (.*?) @(_Z(\\d+)(\\w+))\\((.*)\\) #\\d+$");

    /** A comma that is outside all brackets. */
    private static final String COMMA = ", (?![^()<>]*[)>])";

    private static final List<String> EXTENSIONS = List.of(
            "cl_khr_subgroups",
            "cl_intel_subgroups",
            "cl_intel_subgroups_short",
            "cl_intel_subgroups_char",
            "cl_intel_subgroups_long",
            "cl_intel_subgroup_buffer_prefetch",
            "cl_intel_bfloat16_conversions",
            "cl_intel_media_block_io");

    private final String ir;

    /** Has clang mangle a call of each function. */
    OpenClHeader() {
        StringBuilder source =
                new StringBuilder("#include <opencl-c.h>\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n");
        String header = clang(source.toString(), "-E", "-P").replaceAll("(?m)^#.*", "");
        for (String declaration : header.split(";", 0)) {
            Matcher prototype = PROTOTYPE.matcher(declaration
                    .replaceAll("__attribute__ *\\(\\(.*?\\)\\)", "")
                    .strip()
                    .replaceAll("\\s+", " "));
            if (declaration.contains("overloadable") && prototype.matches()) {
                source.append(caller(source.length(), prototype.group(2), prototype.group(3)));
            }
        }
        ir = clang(source.toString(), "-S", "-emit-llvm");
    }

    /** The parameters get names of their own, since most have none. */
    private static String caller(int number, String name, String list) {
        List<String> parameters = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        for (String parameter : list.matches("|void")
                ? List.<String>of()
                : List.of(list.replaceAll("\\[\\d]", " __private *").split(",", 0))) {
            String bare = parameter
                    .replaceAll(
                            "\\b(const|volatile|(un)?signed|(__)?(read|write)_(only|write)|(__)?(global|local|private|constant|generic))\\b",
                            "")
                    .strip();
            boolean isNamed = bare.matches("\\w+[ *]+\\w+");
            arguments.add("a" + arguments.size());
            parameters.add(
                    (isNamed ? parameter.strip().replaceFirst("\\w+$", "") : parameter) + " " + arguments.getLast());
        }
        return "void w%d(%s) { (void)%s(%s); }\n"
                .formatted(number, String.join(", ", parameters), name, String.join(", ", arguments));
    }

    private static String clang(String source, String... flags) {
        List<String> arguments = new ArrayList<>(List.of(
                "--no-default-config",
                "--target=spirv64",
                "-x",
                "cl",
                "-cl-std=CL3.0",
                "-cl-no-stdinc",
                "-w",
                "-O0",
                "-",
                "-o",
                "-"));
        // spirv-val knows neither motion estimation nor writes to a level of detail, and AMD's functions are imported.
        arguments.addAll(
                List.of(
                        "-Xclang",
                        "-cl-ext=+all,-cl_khr_mipmap_image_writes,-cl_amd_media_ops,-cl_amd_media_ops2,-cl_intel_device_side_avc_motion_estimation"));
        EXTENSIONS.forEach(extension -> arguments.add("-D" + extension + "=1"));
        arguments.addAll(List.of(flags));
        ProcessResult result = Tools.run("clang-22", source.getBytes(UTF_8), arguments);
        assertThat(result.status()).withFailMessage(result::errors).isZero();
        return new String(result.output(), UTF_8);
    }

    /** What a module of some overloads must begin with. */
    String preamble() {
        return "target triple = \"spirv64\"\n"
                + String.join(
                        "\n",
                        ir.lines().filter(line -> line.contains(" = type ")).toList()) + "\n";
    }

    /** Of the overloads that differ only in widths, lengths and address spaces, the first stands for all. */
    List<Overload> overloads() {
        Set<String> kinds = new HashSet<>();
        return DECLARATION
                .matcher(ir)
                .results()
                .filter(found -> kinds.add(nameOf(found)
                        + (found.group(1) + found.group(5))
                                .replaceAll("half|double", "float")
                                .replaceAll("(i|<|addrspace.)\\d+|signext|zeroext| ", "$1")))
                .map(found -> {
                    String name = nameOf(found);
                    List<String> parameters = new ArrayList<>(
                            found.group(5).isEmpty()
                                    ? List.of()
                                    : List.of(found.group(5).split(COMMA, 0)));
                    for (int i = 0; i < parameters.size(); i++) {
                        parameters.set(i, parameters.get(i) + " %a" + i);
                    }
                    String own = String.join(", ", parameters);
                    // The size of a cluster must be a constant.
                    String passed = name.contains("clustered") ? own.replaceFirst("%a\\d$", "4") : own;
                    return new Overload(
                            name,
                            "%s\ndefine void @call%s(%s) {\n  call %s @%2$s(%s)\n  ret void\n}\n"
                                    .formatted(
                                            found.group().replaceFirst(" #\\d+$", ""),
                                            found.group(2),
                                            own,
                                            found.group(1),
                                            passed));
                })
                .toList();
    }

    private static String nameOf(MatchResult declaration) {
        return declaration.group(4).substring(0, Integer.parseInt(declaration.group(3)));
    }
}
