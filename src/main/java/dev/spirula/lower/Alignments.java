package dev.spirula.lower;

/** LLVM's alignments reach 2^32, which is one more than a SPIR-V literal holds. */
final class Alignments {
    private static final long GREATEST = 1L << 31;

    private Alignments() {}

    static int word(long alignment) {
        return (int) Math.min(alignment, GREATEST);
    }
}
