package dev.spirula.link;

import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.read.ReadingContext;
import dev.spirula.read.Unit;
import dev.spirula.target.TargetOptions;
import java.util.List;

/** One input of a program while it is linked. */
final class OpenPart {
    /** An input that names no SPIR-V target may be linked with one that does. It is read as if for this one. */
    private static final String FALLBACK_TRIPLE = "spirv64";

    final Unit unit;
    final List<GlobalValue> globals;

    private final Program.Part part;
    private final int base;
    private String statedLayout = "";

    OpenPart(Program.Part part, ReadingContext context, TargetOptions options) {
        this.part = part;
        this.base = context.base();
        this.unit = part.file().open(context, (triple, layout) -> {
            statedLayout = layout;
            return options.choose(options.hasTripleFor(triple) ? triple : FALLBACK_TRIPLE, layout);
        });
        this.globals = unit.module().globals();
    }

    IrModule module() {
        return unit.module();
    }

    boolean isMember() {
        return part.isMember();
    }

    /** The layout that the front end computed sizes and offsets with. */
    DataLayout ownLayout() {
        return TargetOptions.isStated(statedLayout) ? DataLayout.parse(statedLayout) : module().layout();
    }

    String name() {
        return part.file().name();
    }

    /** The position of the input as a whole. */
    int position() {
        return base - 1;
    }

    /** The file and, in text, the line of one of this input's globals, for a message that has another place. */
    String placeOf(GlobalValue global) {
        int line = part.file().locate(global.position() - base).line();
        return line == 0 ? name() : name() + ":" + line;
    }
}
