package dev.spirula.diagnostic;

/**
 * A place in an input.
 *
 * @param file the input's name
 * @param line the line in text, counted from 1; 0 for bitcode and for the input as a whole
 * @param column the character in that line, counted from 1; 0 when there is no line
 * @param context where in bitcode, such as {@code in function 'blur'} or {@code at byte 96}; otherwise empty
 * @param excerpt the source line in text, or the printed instruction in bitcode; may be empty
 */
public record Location(String file, int line, int column, String context, String excerpt) {
    public static Location ofFile(String file) {
        return new Location(file, 0, 0, "", "");
    }
}
