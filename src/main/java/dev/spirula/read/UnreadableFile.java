package dev.spirula.read;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Location;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.DataLayout;

/** An input that is not IR. It refuses to be read, for the given cause. */
public record UnreadableFile(String name, String cause) implements IrFile {
    @Override
    public int size() {
        return 0;
    }

    @Override
    public long positionCount() {
        return 0;
    }

    @Override
    public Unit open(ReadingContext context, DataLayout.Chooser layoutChooser) {
        throw new InputException(cause);
    }

    @Override
    public IrModule read(DataLayout.Chooser layoutChooser, Workers workers) {
        throw new InputException(cause);
    }

    @Override
    public Location locate(int position) {
        return Location.ofFile(name);
    }
}
