package dev.spirula.spirv;

/** Encoded instructions whose ids are not final, with the indices of the words that hold them. */
final class Relocatable {
    private final int[] words;
    private final int[] idIndices;

    Relocatable(int[] words, int[] idIndices) {
        this.words = words;
        this.idIndices = idIndices;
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
        for (int index : idIndices) {
            int id = words[index];
            target[offset + index] = id < 0 ? numbers[Globals.indexOf(id)] : localBase + id;
        }
        return offset + words.length;
    }
}
