package dev.spirula.transform.launch;

import dev.spirula.ir.Function;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.PointerType;
import dev.spirula.spirv.ClspvReflection;
import dev.spirula.target.KernelArgumentInfo;
import java.util.List;
import java.util.Objects;

/** What {@code clGetKernelArgInfo} tells of an argument, in OpenCL's own enumerants. */
final class ArgumentInfo {
    private static final int ADDRESS_GLOBAL = 0x119B;
    private static final int ADDRESS_LOCAL = 0x119C;
    private static final int ADDRESS_CONSTANT = 0x119D;
    private static final int ADDRESS_PRIVATE = 0x119E;
    private static final int FIRST_ACCESS = 0x11A0;

    /** In the order of their enumerants. */
    private static final List<String> ACCESSES = List.of("read_only", "write_only", "read_write", "none");

    /** In the order of their bits. */
    private static final List<String> QUALIFIERS = List.of("const", "restrict", "volatile");

    private ArgumentInfo() {}

    /** Empty if the input has none. */
    static String nameOf(Function kernel, Parameter parameter) {
        String name = KernelArgumentInfo.text(kernel, "kernel_arg_name", parameter);
        return name.isEmpty() ? Objects.requireNonNullElse(parameter.name(), "") : name;
    }

    static MetadataNode of(Function kernel, Parameter parameter, KernelInterface records) {
        String access = KernelArgumentInfo.text(kernel, "kernel_arg_access_qual", parameter);
        String stated = KernelArgumentInfo.text(kernel, "kernel_arg_type_qual", parameter);
        int qualifiers = 0;
        for (int bit = 0; bit < QUALIFIERS.size(); bit++) {
            qualifiers |= stated.contains(QUALIFIERS.get(bit)) ? 1 << bit : 0;
        }
        return records.add(
                ClspvReflection.ArgumentInfo,
                nameOf(kernel, parameter),
                KernelArgumentInfo.text(kernel, "kernel_arg_type", parameter),
                addressQualifier(kernel, parameter),
                FIRST_ACCESS + ACCESSES.indexOf(ACCESSES.contains(access) ? access : "none"),
                qualifiers);
    }

    static MetadataNode ofLocalMemory(String name, KernelInterface records) {
        return records.add(
                ClspvReflection.ArgumentInfo, name, "", ADDRESS_LOCAL, FIRST_ACCESS + ACCESSES.indexOf("none"), 0);
    }

    private static int addressQualifier(Function kernel, Parameter parameter) {
        if (!(parameter.type() instanceof PointerType pointer)
                || kernel.attributes().parameter(parameter.index()).isPassedInMemory()) {
            return Handles.isImage(parameter.type()) ? ADDRESS_GLOBAL : ADDRESS_PRIVATE;
        }
        return switch (pointer.space()) {
            case AddressSpace.WORKGROUP -> ADDRESS_LOCAL;
            case AddressSpace.CONSTANT -> ADDRESS_CONSTANT;
            default -> ADDRESS_GLOBAL;
        };
    }
}
