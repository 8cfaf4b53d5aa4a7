package dev.spirula.spirv;

/** Encoded instructions whose ids are not final, with a bit for each word that holds one. */
final class Relocatable {
    private final int[] words;
    private final long[] idWords;

    Relocatable(int[] words, long[] idWords) {
        this.words = words;
        this.idWords = idWords;
    }

    int size() {
        return words.length;
    }

    /**
     * Copies the words to {@code target} at {@code offset} and returns the offset after them.
     *
     * @param numbers the final number of each module-level id
     * @param localBase what is added to each local id
     */
    int copyTo(int[] target, int offset, int[] numbers, int localBase) {
        System.arraycopy(words, 0, target, offset, words.length);
        for (int group = 0; group < idWords.length; group++) {
            relocate(target, offset + group * Long.SIZE, idWords[group], numbers, localBase);
        }
        return offset + words.length;
    }

    private static void relocate(int[] target, int first, long isId, int[] numbers, int localBase) {
        int index = first;
        for (long rest = isId; rest != 0; rest >>>= 1, index++) {
            if ((rest & 1) != 0) {
                int id = target[index];
                target[index] = id < 0 ? numbers[Globals.indexOf(id)] : localBase + id;
            }
        }
    }
}
