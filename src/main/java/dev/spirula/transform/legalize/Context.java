package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Types;
import dev.spirula.target.Target;
import java.util.function.BiPredicate;

/** What the legaliser's steps share while they work on one module. */
public record Context(IrModule module, LegalTypes legal, StorageTypes storage) {
    static Context of(IrModule module, Target target) {
        LegalTypes legal = new LegalTypes(module.layout(), target);
        return new Context(module, legal, new StorageTypes(module, legal));
    }

    /** Applies {@code rule} to the instructions of {@code function} that need work. */
    public void rewrite(Function function, BiPredicate<LegalTypes, Instruction> needsWork, Rewriter.Rule rule) {
        Rewriter.rewrite(module, function, instruction -> needsWork.test(legal, instruction), rule);
    }

    public Types types() {
        return module.types();
    }

    public DataLayout layout() {
        return module.layout();
    }
}
