package dev.spirula.read.text;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.Location;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.read.IrFile;
import dev.spirula.read.ReadingContext;
import dev.spirula.read.Unit;
import dev.spirula.read.text.token.Characters;
import java.nio.charset.StandardCharsets;

/** LLVM IR as text. Its positions are byte offsets. */
public final class TextSource implements IrFile {
    private final String name;
    private final byte[] bytes;

    /** {@code bytes} must not change afterwards: metadata is parsed from them on demand. */
    public TextSource(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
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
        return bytes.length + 1L;
    }

    @Override
    public Unit open(ReadingContext context, DataLayout.Chooser layoutChooser) {
        return new ModuleParser(bytes, context, layoutChooser).parseAllButBodies();
    }

    @Override
    public IrModule read(DataLayout.Chooser layoutChooser, Workers workers) {
        return new ModuleParser(bytes, ReadingContext.alone(bytes.length), layoutChooser).parseAll(workers);
    }

    @Override
    public Location locate(int position) {
        if (position < 0 || position > bytes.length) {
            return Location.ofFile(name);
        }
        int line = 1;
        int lineStart = Math.min(position, Characters.textStart(bytes));
        for (int at = lineStart; at < position; at++) {
            if (bytes[at] == '\n') {
                line++;
                lineStart = at + 1;
            }
        }
        String before = text(lineStart, position);
        int column = before.codePointCount(0, before.length()) + 1;
        return new Location(name, line, column, "", text(lineStart, Characters.lineEnd(bytes, position)));
    }

    private String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }
}
