package dev.spirula.transform.legalize;

import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Types;
import dev.spirula.target.Target;

/** What the passes share while they work on one module. */
public record Context(IrModule module, LegalTypes legal, StorageTypes storage) {
    static Context of(IrModule module, Target target) {
        LegalTypes legal = new LegalTypes(module.layout(), target);
        return new Context(module, legal, new StorageTypes(module, legal));
    }

    public Types types() {
        return module.types();
    }

    public DataLayout layout() {
        return module.layout();
    }
}
