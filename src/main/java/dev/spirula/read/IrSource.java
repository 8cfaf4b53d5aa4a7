package dev.spirula.read;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.Location;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.DataLayout;

/** The input of a compilation. It reads the module, and later turns positions in the module into locations. */
public interface IrSource {
    /** Reads the whole module, with its function bodies in parallel. The result has not been verified. */
    IrModule read(DataLayout.Chooser layoutChooser, Workers workers);

    /** A position that names no place, such as {@code NO_POSITION}, gives the location of the whole file. */
    Location locate(int position);
}
