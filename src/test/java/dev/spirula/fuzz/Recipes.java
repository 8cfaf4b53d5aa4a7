package dev.spirula.fuzz;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;

/**
 * Gives structure to Jazzer's mutations, which know only bytes. A recipe is a zero byte, a word that names a seed, and
 * a word for each edit, which draws that edit at random. So a change to a recipe is a change of edits, and one that
 * covers new code is kept and built upon.
 */
final class Recipes {
    private static final int MOST_EDITS = 8;

    private final Format format;

    /** By the hash of their contents, so that a corpus keeps its meaning when seeds come and go. */
    private final NavigableMap<Integer, byte[]> seeds = new TreeMap<>();

    Recipes(Format format, List<byte[]> seeds) {
        this.format = format;
        seeds.forEach(seed -> this.seeds.put(Arrays.hashCode(seed), seed));
    }

    static byte[] of(byte[] seed, int... edits) {
        ByteBuffer recipe = ByteBuffer.allocate(1 + Integer.BYTES * (1 + edits.length));
        recipe.put((byte) 0).putInt(Arrays.hashCode(seed)).asIntBuffer().put(edits);
        return recipe.array();
    }

    /** The file that a recipe describes. Any other input is a file itself. */
    byte[] cook(byte[] input) {
        if (input.length < 1 + Integer.BYTES || input[0] != 0) {
            return input;
        }
        ByteBuffer recipe = ByteBuffer.wrap(input).position(1);
        byte[] file = seedNear(recipe.getInt());
        for (int edits = 0; edits < MOST_EDITS && recipe.hasRemaining(); edits++) {
            byte[] word = new byte[Integer.BYTES];
            recipe.get(word, 0, Math.min(word.length, recipe.remaining()));
            Random random = new Random(ByteBuffer.wrap(word).getInt());
            file = format.edit(file, seedNear(random.nextInt()), random);
        }
        return file;
    }

    private byte[] seedNear(int hash) {
        return Objects.requireNonNullElse(seeds.ceilingEntry(hash), seeds.firstEntry())
                .getValue();
    }
}
