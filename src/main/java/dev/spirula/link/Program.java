package dev.spirula.link;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Location;
import dev.spirula.ir.Budget;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Types;
import dev.spirula.read.IrFile;
import dev.spirula.read.IrSource;
import dev.spirula.read.ReadingContext;
import dev.spirula.target.TargetOptions;
import java.util.List;

/**
 * Several inputs that are read as one module. Each has a range of positions to itself, so an error at any later step
 * still names its own file.
 */
public final class Program implements IrSource {
    /** A member of an archive counts only if the program needs something from it. */
    public record Part(IrFile file, boolean isMember) {}

    private final String name;
    private final List<Part> parts;
    private final List<String> entryPoints;
    private final TargetOptions options;

    /** Where the positions of each part start. The one before that stands for the part as a whole. */
    private final int[] bases;

    /** A fault of the program as a whole is reported against {@code name}. */
    public Program(String name, List<Part> parts, List<String> entryPoints, TargetOptions options) {
        this.name = name;
        this.parts = parts;
        this.entryPoints = entryPoints;
        this.options = options;
        this.bases = new int[parts.size()];
        long next = 1;
        for (int i = 0; i < bases.length; i++) {
            bases[i] = (int) Math.min(next, Integer.MAX_VALUE);
            next += parts.get(i).file().positionCount() + 1;
        }
    }

    /** The options that this was made with choose the layout. */
    @Override
    public IrModule read(DataLayout.Chooser unused, Workers workers) {
        long size = 0;
        for (Part part : parts) {
            size += part.file().size();
        }
        Types types = new Types();
        Budget budget = new Budget((int) Math.min(size, Integer.MAX_VALUE));
        OpenPart[] opened = new OpenPart[parts.size()];
        workers.forEachIndex(opened.length, i -> opened[i] = open(i, new ReadingContext(types, budget, bases[i])));
        if (opened.length == 0) {
            throw new InputException("the archive is empty");
        }
        return new Merger(List.of(opened), options, workers).merge(entryPoints);
    }

    private OpenPart open(int index, ReadingContext context) {
        Part part = parts.get(index);
        try {
            // Bitcode does without positions beyond the range of an int, but text finds its way by them.
            if (context.base() + (long) part.file().size() >= Integer.MAX_VALUE) {
                throw new InputException("the inputs up to this one are too large to link: the limit is 256 MB");
            }
            return new OpenPart(part, context, options);
        } catch (InputException e) {
            throw e.orAt(context.base() - 1);
        }
    }

    @Override
    public Location locate(int position) {
        if (position == InputException.NO_POSITION) {
            return Location.ofFile(name);
        }
        int index = 0;
        while (index + 1 < bases.length && bases[index + 1] - 1 <= position) {
            index++;
        }
        return parts.get(index).file().locate(position - bases[index]);
    }
}
