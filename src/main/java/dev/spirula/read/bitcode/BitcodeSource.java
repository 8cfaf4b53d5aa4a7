package dev.spirula.read.bitcode;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Location;
import dev.spirula.ir.Block;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.print.Printer;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.read.IrFile;
import dev.spirula.read.ReadingContext;
import dev.spirula.read.Unit;
import java.util.HashMap;

/**
 * An input in LLVM's bitcode format. A position is the bit offset of a record. Offsets past 256 MB do not fit an int,
 * so an error there is reported against the whole file.
 */
public final class BitcodeSource implements IrFile {
    private final String name;
    private final byte[] bytes;

    /** {@code bytes} must not change afterwards. */
    public BitcodeSource(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    /** Whether {@code bytes} begin as bitcode does, bare or in its wrapper. */
    public static boolean recognizes(byte[] bytes) {
        return Bitstream.hasMagic(bytes);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int size() {
        return bytes.length;
    }

    @Override
    public long positionCount() {
        return (bytes.length + 1L) * Byte.SIZE;
    }

    @Override
    public Unit open(ReadingContext context, DataLayout.Chooser layoutChooser) {
        ModuleReader reader = new ModuleReader(bytes, context);
        Unit unit = new Unit(reader.read(layoutChooser), new HashMap<>());
        reader.bodies().forEach(body -> unit.bodies().put(body.function(), () -> reader.readBody(body)));
        return unit;
    }

    @Override
    public IrModule read(DataLayout.Chooser layoutChooser, Workers workers) {
        ModuleReader reader = new ModuleReader(bytes, ReadingContext.alone(bytes.length));
        IrModule module = reader.read(layoutChooser);
        workers.forEach(reader.bodies(), reader::readBody);
        return module;
    }

    /** Reads the input again, since the module that was handed out has been transformed by now. */
    @Override
    public Location locate(int position) {
        if (position == InputException.NO_POSITION) {
            return Location.ofFile(name);
        }
        ModuleReader reader = new ModuleReader(bytes, ReadingContext.alone(bytes.length));
        boolean readable = canRead(reader);
        for (ModuleReader.Body body : reader.bodies()) {
            if (body.extent().contains(position)) {
                String excerpt = readable ? excerpt(reader, body, position) : "";
                return new Location(name, 0, 0, reader.contextAt(body.function().position()), excerpt);
            }
        }
        return new Location(name, 0, 0, reader.contextAt(position), "");
    }

    /** Reading may fail again, with the very error that is being located. */
    private static boolean canRead(ModuleReader reader) {
        try {
            reader.read(DataLayout.Chooser.AS_STATED);
            return true;
        } catch (InputException e) {
            return false;
        }
    }

    /** The instruction at {@code position}; empty if there is none, or if the body is too damaged to print. */
    private static String excerpt(ModuleReader reader, ModuleReader.Body body, int position) {
        try {
            reader.readBody(body);
            for (Block block : body.function().blocks()) {
                for (Instruction instruction : block.instructions()) {
                    if (instruction.position() == position) {
                        return Printer.print(body.function(), instruction);
                    }
                }
            }
            return "";
        } catch (InputException e) {
            return "";
        }
    }
}
