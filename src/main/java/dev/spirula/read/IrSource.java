package dev.spirula.read;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.Location;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.DataLayout;

/** One input. It reads the module, and afterwards explains the positions that the module carries. */
public interface IrSource {
    /** Reads the whole module, with its function bodies in parallel. The result has not been verified. */
    IrModule read(DataLayout.Chooser layoutChooser, Workers workers);

    /** Any position has a location; that of a fault without a place is the input as a whole. */
    Location locate(int position);
}
