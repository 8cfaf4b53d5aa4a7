package dev.spirula.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spirula.read.bitcode.Entry;
import dev.spirula.read.bitcode.EntryWriter;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A form of IR, and the way to edit it with an eye to its structure. */
enum Format {
    TEXT {
        @Override
        Optional<byte[]> encode(String text) {
            return Optional.of(text.getBytes(ISO_8859_1));
        }

        @Override
        byte[] edit(byte[] file, byte[] donor, Random random) {
            return new TextMutator(random)
                    .mutate(new String(file, ISO_8859_1), new String(donor, ISO_8859_1))
                    .getBytes(ISO_8859_1);
        }
    },
    BITCODE {
        @Override
        Optional<byte[]> encode(String text) {
            ProcessResult result = Tools.run("llvm-as", text.getBytes(ISO_8859_1), List.of("-", "-o", "-"));
            return result.status() == 0 ? Optional.of(result.output()) : Optional.empty();
        }

        @Override
        byte[] edit(byte[] file, byte[] donor, Random random) {
            return EntryWriter.write(new RecordMutator(random).mutate(Entry.read(file)));
        }
    };

    /** Empty if the text has no such form. */
    abstract Optional<byte[]> encode(String text);

    /** Makes one change to a seed, or to what this method made of one. It may borrow from {@code donor}. */
    abstract byte[] edit(byte[] file, byte[] donor, Random random);
}
