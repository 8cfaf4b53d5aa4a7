package dev.spirula.spirv.module;

/** Encoded instructions whose ids are not final, with a bit for each word that holds one. */
record Relocatable(int[] words, int size, long[] idWords) {
    /**
     * Copies the words to {@code target} at {@code offset} and returns the offset after them.
     *
     * @param numbers the final number of each module-level id
     * @param localBase what is added to each local id
     */
    int copyTo(int[] target, int offset, int[] numbers, int localBase) {
        System.arraycopy(words, 0, target, offset, size);
        for (int group = 0; group < idWords.length; group++) {
            relocate(target, offset + group * Long.SIZE, idWords[group], numbers, localBase);
        }
        return offset + size;
    }

    private static void relocate(int[] target, int first, long isId, int[] numbers, int localBase) {
        for (long rest = isId; rest != 0; rest &= rest - 1) {
            int index = first + Long.numberOfTrailingZeros(rest);
            int id = target[index];
            target[index] = id < 0 ? numbers[Globals.indexOf(id)] : localBase + id;
        }
    }
}
