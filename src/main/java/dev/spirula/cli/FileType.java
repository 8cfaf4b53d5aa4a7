package dev.spirula.cli;

/** What {@code -filetype} asks for. */
enum FileType {
    ASSEMBLY,
    BINARY,
    /** Compile, but write nothing. */
    NONE;

    static FileType of(Arguments arguments, Dialect dialect) throws CommandException {
        String name = arguments.value(Flag.FILE_TYPE);
        if (name == null) {
            return arguments.has(Flag.DISASSEMBLE) ? ASSEMBLY : dialect.fileTypeFor(arguments.value(Flag.OUTPUT));
        }
        return switch (name) {
            case "asm" -> ASSEMBLY;
            case "obj" -> BINARY;
            case "null" -> NONE;
            default -> throw new CommandException("-filetype takes asm, obj or null, not '" + name + "'");
        };
    }
}
