package dev.spirula;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Location;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.read.IrSource;
import dev.spirula.read.bitcode.BitcodeSource;
import dev.spirula.read.text.TextSource;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Tells the forms of input apart by their content, whatever their names say. */
final class Sources {
    /** The first bytes of files that are taken for IR by mistake, and what to tell the user. */
    private static final Map<String, String> MISTAKES = Map.of(
            "\3\2#\7", "this is a SPIR-V module, not LLVM IR",
            "\7#\2\3", "this is a SPIR-V module, not LLVM IR",
            "; SPIR-V\n; Version:", "this is SPIR-V assembly, not LLVM IR; spirv-as assembles it",
            "\177ELF", "this is an ELF object, not LLVM IR; compile with -emit-llvm",
            "!<arch>\n", "this is an archive, not LLVM IR; link its members with llvm-link",
            "\377\376", "this text is in UTF-16; save it as UTF-8",
            "\376\377", "this text is in UTF-16; save it as UTF-8");

    /** How many bytes are searched for a sign that the input is not text. */
    private static final int SAMPLE_LENGTH = 64;

    private Sources() {}

    /** The source of an input that is not IR refuses to be read. */
    static IrSource open(String name, byte[] bytes) {
        if (BitcodeSource.recognizes(bytes)) {
            return new BitcodeSource(name, bytes);
        }
        String sample = new String(bytes, 0, Math.min(bytes.length, SAMPLE_LENGTH), StandardCharsets.ISO_8859_1);
        for (Map.Entry<String, String> mistake : MISTAKES.entrySet()) {
            if (sample.startsWith(mistake.getKey())) {
                return new Foreign(name, mistake.getValue());
            }
        }
        return isBinary(sample)
                ? new Foreign(name, "this is neither LLVM text nor LLVM bitcode")
                : new TextSource(name, bytes);
    }

    /** Text has control characters only in strings and comments. */
    private static boolean isBinary(String sample) {
        for (int i = 0; i < sample.length() && sample.charAt(i) != ';' && sample.charAt(i) != '"'; i++) {
            if (sample.charAt(i) < ' ' && !Character.isWhitespace(sample.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** An input of some other format. */
    private record Foreign(String name, String cause) implements IrSource {
        @Override
        public IrModule read(DataLayout.Chooser layoutChooser, Workers workers) {
            throw new InputException(cause);
        }

        @Override
        public Location locate(int position) {
            return Location.ofFile(name);
        }
    }
}
