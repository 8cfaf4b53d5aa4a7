package dev.spirula.diagnostic;

/** Finds the place in one input that a position stands for. */
public interface Locator {
    /** Any position has a location; {@link InputException#NO_POSITION} gives the input as a whole. */
    Location locate(int position);
}
