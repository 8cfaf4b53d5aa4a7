package dev.spirula.ir.metadata;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A tuple, or a debug node such as {@code !DILocation}. Nodes compare by identity and may form cycles. Most are never
 * read, so a node is parsed lazily, by the first thread that asks for its contents.
 *
 * <p>The typed accessors refuse the input, at this node, when it has another shape.
 */
public final class MetadataNode implements Metadata {
    /**
     * What a node holds.
     *
     * @param kind empty for a tuple, and otherwise a name such as {@code DILocation}
     * @param fieldNames the name that text gives each operand of a debug node; empty where they have none
     */
    public record Contents(String kind, boolean distinct, List<String> fieldNames, List<Metadata> operands) {
        public static Contents ofTuple(boolean distinct, List<Metadata> operands) {
            return new Contents("", distinct, List.of(), operands);
        }
    }

    private final int position;
    private final Supplier<Contents> parser;
    private volatile @Nullable Contents contents;

    /** {@code parser} must be safe to call on any thread, at the same time as those of other nodes. */
    public MetadataNode(int position, Supplier<Contents> parser) {
        this.position = position;
        this.parser = parser;
    }

    public static MetadataNode tuple(int position, List<Metadata> operands) {
        return new MetadataNode(position, () -> Contents.ofTuple(false, operands));
    }

    public int position() {
        return position;
    }

    public Contents contents() {
        Contents parsed = contents;
        return parsed != null ? parsed : parse();
    }

    private synchronized Contents parse() {
        Contents parsed = contents;
        if (parsed == null) {
            parsed = parser.get();
            contents = parsed;
        }
        return parsed;
    }

    public String kind() {
        return contents().kind();
    }

    public List<Metadata> operands() {
        return contents().operands();
    }

    public int size() {
        return operands().size();
    }

    /** An operand, or {@link Metadata#NULL} past the end. */
    public Metadata operand(int index) {
        return index < size() ? operands().get(index) : NULL;
    }

    /** A debug node's field, or {@link Metadata#NULL} if it is absent. A field that is zero or empty may be absent. */
    public Metadata field(String name) {
        int index = contents().fieldNames().indexOf(name);
        return index < 0 ? NULL : operand(index);
    }

    /** An integer operand, zero-extended. {@code what} names it in the error. */
    public long integerAt(int index, String what) {
        if (operand(index) instanceof OfConstant constant && constant.value() instanceof IntConstant integer) {
            return integer.unsigned();
        }
        throw malformed(index, what, "an integer");
    }

    public String textAt(int index, String what) {
        if (operand(index) instanceof Text text) {
            return text.value();
        }
        throw malformed(index, what, "a string");
    }

    public Constant constantAt(int index, String what) {
        if (operand(index) instanceof OfConstant constant) {
            return constant.value();
        }
        throw malformed(index, what, "a constant");
    }

    public MetadataNode nodeAt(int index, String what) {
        if (operand(index) instanceof MetadataNode node) {
            return node;
        }
        throw malformed(index, what, "a node");
    }

    private InputException malformed(int index, String what, String expected) {
        return new InputException(position, "operand " + (index + 1) + " of " + what + " must be " + expected);
    }
}
