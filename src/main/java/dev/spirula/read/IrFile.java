package dev.spirula.read;

import dev.spirula.ir.type.DataLayout;

/** One module in one file, or in one member of an archive. It can be read whole, or opened for linking. */
public interface IrFile extends IrSource {
    /** What messages call this input. */
    String name();

    /** In bytes. */
    int size();

    /** All of this input's own positions are below this. */
    long positionCount();

    Unit open(ReadingContext context, DataLayout.Chooser layoutChooser);
}
