package dev.spirula.ir.mangling;

import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function's name, with the facts about its parameters that Itanium mangling keeps and IR types lose.
 *
 * @param base the name in the source; the whole name if it is not mangled, or is in a namespace
 * @param result known only for a template
 * @param parameters as many as could be understood
 */
public record MangledName(String base, boolean mangled, SourceType result, List<SourceType> parameters) {
    /**
     * A parameter's type, seen through any pointers and qualifiers.
     *
     * @param data the number or vector, if it is one
     * @param className the name of the class or enumeration, or empty
     * @param pointers how many pointers lead to it
     */
    public record SourceType(@Nullable Type data, boolean unsigned, String className, int pointers) {
        static final SourceType UNKNOWN = new SourceType(null, false, "", 0);
    }

    public static MangledName parse(String name, Types types) {
        return new Demangler(name, types).parse();
    }

    public SourceType parameter(int index) {
        return index < parameters.size() ? parameters.get(index) : SourceType.UNKNOWN;
    }

    /** Whether a parameter is an image, a sampler, an event or the like. */
    public boolean takesOpenClHandle() {
        for (SourceType parameter : parameters) {
            if (parameter.className().startsWith("ocl_")) {
                return true;
            }
        }
        return false;
    }

    /** Whether this could be an overload of an OpenCL C builtin: it is mangled, and takes no class of the user's. */
    public boolean isOpenClOverload() {
        for (SourceType parameter : parameters) {
            String name = parameter.className();
            if (!name.isEmpty() && !name.startsWith("ocl_") && !name.startsWith("memory_") && !name.endsWith("_t")) {
                return false;
            }
        }
        return mangled;
    }
}
