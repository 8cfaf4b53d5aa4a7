package dev.spirula.target;

import dev.spirula.ir.Function;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;

/** The {@code !kernel_arg_*} attachments, in which clang records how the source declared each kernel argument. */
public final class KernelArgumentInfo {
    private KernelArgumentInfo() {}

    /** A parameter's entry in an attachment, or the empty string. */
    public static String text(Function kernel, String attachment, Parameter parameter) {
        MetadataNode node = kernel.attachments().get(attachment);
        return node != null && node.operand(parameter.index()) instanceof Metadata.Text text ? text.value() : "";
    }
}
