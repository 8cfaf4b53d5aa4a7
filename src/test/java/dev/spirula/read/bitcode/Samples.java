package dev.spirula.read.bitcode;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.verify.Verifier;
import dev.spirula.read.IrSource;
import dev.spirula.testing.Tools;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** The modules among this package's resources. Those that llvm-as cannot make come with their bitcode. */
final class Samples {
    private Samples() {}

    static List<String> names() {
        return List.of(
                "instructions", "constants", "attributes", "debug", "llvm15", "llvm16", "llvm19", "llvm23", "zig");
    }

    static byte[] text(String name) {
        return resource(name + ".ll");
    }

    static byte[] bitcode(String name) {
        return Samples.class.getResource(name + ".bc") != null
                ? resource(name + ".bc")
                : Tools.llvmAs(new String(text(name), StandardCharsets.UTF_8));
    }

    static IrModule readAndVerify(IrSource source, Workers workers) {
        IrModule module = source.read(DataLayout.Chooser.AS_STATED, workers);
        Verifier.verify(module, workers);
        return module;
    }

    private static byte[] resource(String file) {
        try (InputStream stream = Objects.requireNonNull(Samples.class.getResourceAsStream(file), file)) {
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
