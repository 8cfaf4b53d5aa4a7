package dev.spirula.cli;

/** What {@code -filetype} asks for. */
enum FileType {
    ASSEMBLY,
    BINARY,
    /** Compile, but write nothing. */
    NONE;

    static FileType named(String name) throws CommandException {
        return switch (name) {
            case "asm" -> ASSEMBLY;
            case "obj" -> BINARY;
            case "null" -> NONE;
            default -> throw new CommandException("-filetype takes asm, obj or null, not '" + name + "'");
        };
    }
}
