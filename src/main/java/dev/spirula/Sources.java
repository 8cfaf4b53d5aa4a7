package dev.spirula;

import dev.spirula.diagnostic.InputException;
import dev.spirula.link.Program;
import dev.spirula.read.IrFile;
import dev.spirula.read.UnreadableFile;
import dev.spirula.read.archive.Archive;
import dev.spirula.read.archive.ObjectFile;
import dev.spirula.read.bitcode.BitcodeSource;
import dev.spirula.read.text.TextSource;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Tells the forms of input apart by their content, whatever their names say. */
final class Sources {
    /** The first bytes of files that are taken for IR by mistake, and what to tell the user. */
    private static final Map<String, String> MISTAKES = Map.of(
            "\3\2#\7", "this is a SPIR-V module, not LLVM IR",
            "\7#\2\3", "this is a SPIR-V module, not LLVM IR",
            "; SPIR-V\n; Version:", "this is SPIR-V assembly, not LLVM IR; spirv-as assembles it",
            "\177ELF", "this is an ELF object, not LLVM IR; compile with -emit-llvm",
            "!<arch>\n", "this is an archive, not one module; pass --link to compile its members",
            "!<thin>\n", "this is a thin archive, which only names its members; pass those instead",
            "\377\376", "this text is in UTF-16; save it as UTF-8",
            "\376\377", "this text is in UTF-16; save it as UTF-8");

    /** How many bytes are searched for a sign that the input is not text. */
    private static final int SAMPLE_LENGTH = 64;

    private Sources() {}

    /** The source of an input that is not IR refuses to be read. */
    static IrFile open(String name, byte[] bytes) {
        if (BitcodeSource.recognizes(bytes)) {
            return new BitcodeSource(name, bytes);
        }
        String sample = new String(bytes, 0, Math.min(bytes.length, SAMPLE_LENGTH), StandardCharsets.ISO_8859_1);
        for (Map.Entry<String, String> mistake : MISTAKES.entrySet()) {
            if (sample.startsWith(mistake.getKey())) {
                return new UnreadableFile(name, mistake.getValue());
            }
        }
        return isBinary(sample)
                ? new UnreadableFile(name, "this is neither LLVM text nor LLVM bitcode")
                : new TextSource(name, bytes);
    }

    /** The modules in one input of a link. */
    static List<Program.Part> parts(Input input) {
        try {
            return Archive.recognizes(input.bytes())
                    ? members(input)
                    : List.of(new Program.Part(openModule(input.name(), input.bytes()), false));
        } catch (InputException e) {
            return List.of(new Program.Part(new UnreadableFile(input.name(), String.valueOf(e.getMessage())), false));
        }
    }

    private static IrFile openModule(String name, byte[] bytes) {
        byte[] embedded = ObjectFile.recognizes(bytes) ? ObjectFile.bitcode(bytes) : null;
        return open(name, embedded != null ? embedded : bytes);
    }

    /** Archives also hold native code, and Rust's have metadata, so a member without IR is passed over. */
    private static List<Program.Part> members(Input archive) {
        List<Archive.Member> members = Archive.members(archive.bytes());
        List<Program.Part> parts = new ArrayList<>();
        for (Archive.Member member : members) {
            IrFile file = openModule(archive.name() + "(" + member.name() + ")", member.bytes());
            if (file instanceof BitcodeSource
                    || member.name().endsWith(".bc")
                    || member.name().endsWith(".ll")) {
                parts.add(new Program.Part(file, true));
            }
        }
        if (parts.isEmpty() && !members.isEmpty()) {
            throw new InputException("no member of this archive has LLVM IR; compile them with -emit-llvm");
        }
        return parts;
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
}
