package dev.spirula.target;

import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import java.util.List;

/** What made a module, for the few cases in which the same IR means different things from different front ends. */
public final class Producer {
    private Producer() {}

    /** Whether {@code !llvm.ident} has this text in it. */
    public static boolean isNamed(IrModule module, String text) {
        List<MetadataNode> producers = module.namedMetadata("llvm.ident");
        return !producers.isEmpty()
                && producers.getFirst().operand(0) instanceof Metadata.Text name
                && name.value().contains(text);
    }

    /**
     * Whether clang compiled the module from HLSL, where it makes every entry point {@code noinline}. An entry point
     * that was added to clang's output for C lacks that attribute.
     */
    public static boolean isClangHlsl(IrModule module) {
        boolean own = isNamed(module, "clang version");
        for (Function entryPoint : module.definitions(Function::isEntryPoint)) {
            own &= entryPoint.attributes().function().has(Attribute.NO_INLINE);
        }
        return own;
    }
}
