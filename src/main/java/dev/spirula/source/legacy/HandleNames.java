package dev.spirula.source.legacy;

import dev.spirula.ir.mangling.MangledName;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Types;
import dev.spirula.spirv.AccessQualifier;
import dev.spirula.spirv.Dim;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The target types that names stand for, in mangling, in metadata and in the names of clang's own functions. */
final class HandleNames {
    private static final String OPENCL = "ocl_";
    private static final String SPIRV = "__spirv_";

    private final Types types;

    HandleNames(Types types) {
        this.types = types;
    }

    /** The type of a mangled parameter: an {@code ocl_*} class, or a {@code __spirv_*} class or a pointer to one. */
    @Nullable
    TargetType ofParameter(MangledName.SourceType parameter) {
        String name = parameter.className();
        if (name.startsWith(OPENCL) && parameter.pointers() == 0) {
            return ofOpenCl(name.substring(OPENCL.length()));
        }
        return name.startsWith(SPIRV) && parameter.pointers() <= 1 ? ofSpirv(name.substring(SPIRV.length())) : null;
    }

    /** Whether the name gives the whole type. Pipes omit the access qualifier, as did images before SPIR 2.0. */
    static boolean isComplete(MangledName.SourceType parameter) {
        String name = parameter.className();
        boolean statesAccess = name.endsWith("_ro") || name.endsWith("_wo") || name.endsWith("_rw");
        return statesAccess || !(name.equals("ocl_pipe") || name.startsWith("ocl_image"));
    }

    /** The type of a kernel's parameter, by its {@code kernel_arg_*} metadata. */
    @Nullable
    TargetType ofKernelParameter(String typeName, String typeQualifier, String accessQualifier) {
        int access = switch (accessQualifier) {
            case "write_only" -> AccessQualifier.WriteOnly;
            case "read_write" -> AccessQualifier.ReadWrite;
            default -> AccessQualifier.ReadOnly;
        };
        if (typeQualifier.contains("pipe")) {
            return pipe(access);
        }
        return switch (typeName) {
            case "sampler_t" -> plain("Sampler");
            case "queue_t" -> plain("Queue");
            default ->
                typeName.startsWith("image") && typeName.endsWith("_t") ? image("Image", typeName, access) : null;
        };
    }

    /** The type of a parameter of one of clang's unmangled functions. */
    @Nullable
    TargetType ofParameter(String builtin, int index) {
        if (builtin.startsWith("__enqueue_kernel_")) {
            return index == 0 ? plain("Queue") : null;
        } else if (!builtin.startsWith("__") || !builtin.contains("_pipe")) {
            return null;
        } else if (index == 0) {
            return pipe(builtin.contains("write") ? AccessQualifier.WriteOnly : accessIn(builtin));
        }
        return index == 1 && (builtin.endsWith("_4") || builtin.contains("commit")) ? plain("ReserveId") : null;
    }

    @Nullable
    TargetType ofResult(String builtin) {
        return switch (builtin) {
            case "__translate_sampler_initializer", "__spirv_ConstantSampler" -> plain("Sampler");
            case "async_work_group_copy", "async_work_group_strided_copy", "__spirv_GroupAsyncCopy" -> plain("Event");
            case "get_default_queue", "__spirv_GetDefaultQueue" -> plain("Queue");
            case "__spirv_CreatePipeFromPipeStorage_read" -> pipe(AccessQualifier.ReadOnly);
            case "__spirv_CreatePipeFromPipeStorage_write" -> pipe(AccessQualifier.WriteOnly);
            case "create_user_event", "__spirv_CreateUserEvent" -> plain("DeviceEvent");
            default -> reservesPackets(builtin) ? plain("ReserveId") : null;
        };
    }

    private static boolean reservesPackets(String builtin) {
        return (builtin.startsWith("__") && builtin.contains("_reserve_") && builtin.endsWith("_pipe"))
                || builtin.endsWith("ReadPipePackets")
                || builtin.endsWith("WritePipePackets");
    }

    TargetType sampled(TargetType image) {
        return types.target("spirv.SampledImage", image.typeParameters(), image.intParameters());
    }

    private @Nullable TargetType ofOpenCl(String name) {
        return switch (name) {
            case "sampler" -> plain("Sampler");
            case "event" -> plain("Event");
            case "clkevent" -> plain("DeviceEvent");
            case "queue" -> plain("Queue");
            case "reserveid" -> plain("ReserveId");
            case "pipe", "pipe_ro", "pipe_wo" -> pipe(accessIn(name));
            default -> name.startsWith("image") ? image("Image", name, accessIn(name)) : null;
        };
    }

    /** A name such as {@code Sampler}, {@code Image__void_1_0_0_0_0_0_0} or {@code SampledImage__image2d_ro}. */
    private @Nullable TargetType ofSpirv(String name) {
        int split = name.indexOf("__");
        String kind = split < 0 ? name : name.substring(0, split);
        String details = split < 0 ? "" : name.substring(split + 2);
        return switch (kind) {
            case "Sampler", "Event", "DeviceEvent", "Queue", "ReserveId", "PipeStorage" -> plain(kind);
            case "Pipe" -> pipe(details.equals("1") ? AccessQualifier.WriteOnly : AccessQualifier.ReadOnly);
            case "Image", "SampledImage" ->
                details.startsWith("image") ? image(kind, details, accessIn(details)) : numberedImage(kind, details);
            default -> null;
        };
    }

    private @Nullable TargetType numberedImage(String kind, String details) {
        List<Integer> numbers = new ArrayList<>();
        for (String part : details.split("_", -1)) {
            if (part.length() == 1 && Character.isDigit(part.charAt(0))) {
                numbers.add(Integer.valueOf(part));
            }
        }
        return numbers.isEmpty() ? null : types.target("spirv." + kind, List.of(MarkerType.VOID), numbers);
    }

    private TargetType image(String kind, String name, int access) {
        // The two zeros say that the image's sampling and format are unknown.
        List<Integer> numbers =
                List.of(dimension(name), has(name, "depth"), has(name, "array"), has(name, "msaa"), 0, 0, access);
        return types.target("spirv." + kind, List.of(MarkerType.VOID), numbers);
    }

    private static int dimension(String name) {
        if (name.contains("3d")) {
            return Dim.Dim3D;
        } else if (name.contains("2d")) {
            return Dim.Dim2D;
        }
        return name.contains("buffer") ? Dim.Buffer : Dim.Dim1D;
    }

    private static int has(String name, String part) {
        return name.contains(part) ? 1 : 0;
    }

    private static int accessIn(String name) {
        if (name.endsWith("_rw")) {
            return AccessQualifier.ReadWrite;
        }
        return name.endsWith("_wo") ? AccessQualifier.WriteOnly : AccessQualifier.ReadOnly;
    }

    private TargetType pipe(int access) {
        return types.target("spirv.Pipe", List.of(), List.of(access));
    }

    private TargetType plain(String kind) {
        return types.target("spirv." + kind, List.of(), List.of());
    }
}
