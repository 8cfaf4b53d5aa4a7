package dev.spirula.read.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.print.Printer;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.verify.Verifier;
import dev.spirula.read.IrSource;
import dev.spirula.testing.TextPair;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The inputs of these tests, and the ways to read them. */
final class Samples {
    private static final Path FOLDER = Path.of("src/test/resources/dev/spirula/read/text");

    private Samples() {}

    /** One of the modules that together use most of the grammar. */
    static String grammar(String name) throws IOException {
        return Files.readString(FOLDER.resolve("grammar").resolve(name));
    }

    static List<TextPair> pairs(String fileName) throws IOException {
        return TextPair.readAll(FOLDER.resolve(fileName));
    }

    static TextSource source(String text) {
        return new TextSource("test.ll", text.getBytes(UTF_8));
    }

    static IrModule read(IrSource source) {
        IrModule module = source.read(DataLayout.Chooser.AS_STATED, Workers.SERIAL);
        Verifier.verify(module, Workers.SERIAL);
        return module;
    }

    /** Printing also parses all the metadata that is in use. */
    static String print(IrSource source) {
        return Printer.print(read(source));
    }

    static String print(String text) {
        return print(source(text));
    }
}
