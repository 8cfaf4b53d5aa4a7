package dev.spirula.read;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.Locator;
import dev.spirula.ir.DataLayout;
import dev.spirula.ir.IrModule;

/** One input. It reads the module, and afterwards explains the positions that the module carries. */
public interface IrSource extends Locator {
    /** Reads the whole module, with its function bodies in parallel. The result has not been verified. */
    IrModule read(DataLayout.Chooser layoutChooser, Workers workers);
}
