package dev.spirula.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Input;
import dev.spirula.Options;
import dev.spirula.Result;
import dev.spirula.Spirula;
import dev.spirula.testing.KernelArgument;
import dev.spirula.testing.OpenClDevice;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import dev.spirula.testing.WorkSize;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Makes the inputs of links, and runs their results. */
final class Programs {
    static final String TRIPLE = "target triple = \"spirv64\"\n";

    /** Stores what {@code @result} returns. */
    static final String KERNEL = """
            define spir_kernel void @test(ptr addrspace(1) %out) {
              %result = call i32 @result()
              store i32 %result, ptr addrspace(1) %out
              ret void
            }
            """;

    private Programs() {}

    static Input text(String name, String ir) {
        return Input.of(name, (TRIPLE + ir).getBytes(UTF_8));
    }

    static byte[] bitcode(String ir) {
        return Tools.llvmAs(TRIPLE + ir);
    }

    /** Has llvm-ar write an archive in that format. The members' names are too long for a header. */
    static byte[] archive(Path folder, String format, List<byte[]> members) throws IOException {
        Path archive = Files.createTempDirectory(folder, "archive").resolve("lib.a");
        List<String> arguments = new ArrayList<>(List.of("--format=" + format, "rc", archive.toString()));
        for (int i = 0; i < members.size(); i++) {
            arguments.add(Files.write(archive.resolveSibling("a-rather-long-member-" + i + ".o"), members.get(i))
                    .toString());
        }
        ProcessResult made = Tools.run("llvm-ar", new byte[0], arguments);
        assertThat(made.status()).withFailMessage(made::errors).isZero();
        return Files.readAllBytes(archive);
    }

    static Result link(List<Input> inputs) {
        Result result = Spirula.of(Options.defaults().withEachStepVerified()).link(inputs);
        Tools.spirvVal(result.binary());
        return result;
    }

    /** The word that the kernel {@code test} stores. */
    static int run(List<Input> inputs) {
        byte[] out = Tools.bytes(0);
        OpenClDevice.shared().run(link(inputs).binary(), "test", WorkSize.of(1), new KernelArgument.Buffer(out));
        return Tools.words(out)[0];
    }
}
