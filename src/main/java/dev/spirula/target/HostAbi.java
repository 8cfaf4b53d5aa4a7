package dev.spirula.target;

import dev.spirula.ir.CallingConvention;
import java.util.List;

/** The C ABI that a front end followed, as the triple of its output says. {@code -mtriple} does not change it. */
public enum HostAbi {
    /** There is no host: the triple is one of SPIR-V's, or is missing. */
    NONE,
    X86_64_SYSTEM_V,
    X86_64_WINDOWS,
    AARCH64_STANDARD,
    AARCH64_APPLE,
    AARCH64_WINDOWS,
    OTHER;

    public static HostAbi of(String triple) {
        String architecture = triple.split("-", -1)[0];
        if (architecture.isEmpty() || architecture.equals("unknown") || architecture.startsWith("spir")) {
            return NONE;
        }
        boolean isWindows = mentions(triple, "-windows", "-win32", "-mingw", "-cygwin", "-uefi");
        if (List.of("x86_64", "x86_64h", "amd64").contains(architecture)) {
            return isWindows ? X86_64_WINDOWS : X86_64_SYSTEM_V;
        } else if (!List.of("aarch64", "arm64", "arm64e").contains(architecture)) {
            return OTHER;
        } else if (isWindows) {
            return AARCH64_WINDOWS;
        }
        return mentions(triple, "-apple", "-darwin", "-macho") ? AARCH64_APPLE : AARCH64_STANDARD;
    }

    /** The ABI of one function. C's {@code ms_abi} selects that of Windows on any system. */
    public HostAbi under(CallingConvention convention) {
        if (convention != CallingConvention.WIN64CC) {
            return this;
        }
        return switch (this) {
            case X86_64_SYSTEM_V, X86_64_WINDOWS -> X86_64_WINDOWS;
            case AARCH64_STANDARD, AARCH64_APPLE, AARCH64_WINDOWS -> AARCH64_WINDOWS;
            case NONE, OTHER -> this;
        };
    }

    private static boolean mentions(String triple, String... fields) {
        for (String field : fields) {
            if (triple.contains(field)) {
                return true;
            }
        }
        return false;
    }
}
