package dev.spirula.lower.kernel;

import dev.spirula.ir.Function;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.spirv.module.SpirvModule;
import java.util.List;

/**
 * Keeps what {@code clGetKernelArgInfo} tells of types, in the strings where drivers look for it: {@code
 * kernel_arg_type.blur.float*,int,}.
 */
final class ArgumentTypeStrings {
    private static final List<String> ATTACHMENTS = List.of("kernel_arg_type", "kernel_arg_type_qual");

    private ArgumentTypeStrings() {}

    static void declare(SpirvModule spirv, Function kernel) {
        for (String attachment : ATTACHMENTS) {
            MetadataNode node = kernel.attachments().get(attachment);
            if (node != null) {
                StringBuilder text = new StringBuilder(attachment + '.' + kernel.name() + '.');
                for (int i = 0; i < node.size(); i++) {
                    text.append(node.textAt(i, "!" + attachment)).append(',');
                }
                spirv.keep(spirv.string(text.toString()));
            }
        }
    }
}
