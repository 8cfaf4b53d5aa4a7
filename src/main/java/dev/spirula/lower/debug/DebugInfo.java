package dev.spirula.lower.debug;

import dev.spirula.ir.IrModule;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.target.OutputOptions.Extra;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A module's debug information. The lowering enters this package here. */
public final class DebugInfo {
    /** LLVM discards debug information that does not state this version. */
    private static final int METADATA_VERSION = 3;

    private final ModuleEmitter module;
    private final List<DebugNode> units;
    private @Nullable FullDebugInfo full;

    private DebugInfo(ModuleEmitter module, List<DebugNode> units) {
        this.module = module;
        this.units = units;
    }

    /** Null for a module without debug information. */
    public static @Nullable DebugInfo of(ModuleEmitter module) {
        List<MetadataNode> listed = module.ir().namedMetadata("llvm.dbg.cu");
        if (listed.isEmpty() || moduleFlag(module.ir(), "Debug Info Version") != METADATA_VERSION) {
            return null;
        }
        List<DebugNode> units = new ArrayList<>();
        for (MetadataNode node : listed) {
            if (node.kind().equals("DICompileUnit")) {
                units.add(DebugNode.of(node));
            }
        }
        return units.isEmpty() ? null : new DebugInfo(module, units);
    }

    /** The id of the main source file's name. */
    public int mainFile() {
        return module.spirv().string(units.getFirst().file().path());
    }

    /** Declares types, scopes and variables if asked for. Must run after global variables, before functions. */
    public void declare() {
        if (module.target().output().keeps(Extra.FULL_DEBUG_INFO)) {
            full = FullDebugInfo.declare(module, units);
        }
    }

    /** Begins a function whose code is about to be lowered. Safe on any thread. */
    public FunctionDebugInfo open(FunctionEmitter out) {
        return new FunctionDebugInfo(out, full == null ? null : full.open(out));
    }

    /** The value of an integer in {@code !llvm.module.flags}, or 0. */
    static int moduleFlag(IrModule module, String name) {
        for (MetadataNode flag : module.namedMetadata("llvm.module.flags")) {
            if (flag.operand(1) instanceof Metadata.Text key
                    && key.value().equals(name)
                    && flag.operand(2) instanceof Metadata.OfConstant constant
                    && constant.value() instanceof IntConstant value) {
                return (int) value.unsigned();
            }
        }
        return 0;
    }
}
