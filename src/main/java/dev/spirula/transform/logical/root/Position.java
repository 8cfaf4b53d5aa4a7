package dev.spirula.transform.logical.root;

import dev.spirula.ir.Value;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Type;

/** A place in a root: its offset as it is computed, and the values that the offset may have. */
public record Position(Offset offset, Span span) {
    public static final Position START = new Position(Offset.ZERO, new Span(0, 0, 0));

    public Position {
        offset = span.isSingle() ? Offset.of(span.low()) : offset;
    }

    /** The element at {@code index} of an array that begins at this position. */
    public Position element(Type array, Value index, DataLayout layout) {
        long stride = layout.offsetOf(array, 1);
        long last = array.memberCount() - 1;
        return new Position(
                offset.plus(Offset.of(0, new Offset.Term(index, true, 0, stride, last))),
                new Span(span.low(), span.high() + last * stride, Span.gcd(span.step(), stride)));
    }

    public Position plus(long distance) {
        return distance == 0 ? this : new Position(offset.plus(distance), span.plus(distance));
    }
}
