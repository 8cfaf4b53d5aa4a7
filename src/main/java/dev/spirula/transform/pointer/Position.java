package dev.spirula.transform.pointer;

import dev.spirula.ir.DataLayout;
import dev.spirula.ir.Type;
import dev.spirula.ir.Value;

/** A place in a root: its offset as it is computed, and the values that the offset may have. */
record Position(Offset offset, Span span) {
    static final Position START = new Position(Offset.ZERO, new Span(0, 0, 0));

    Position {
        offset = span.isSingle() ? Offset.of(span.low()) : offset;
    }

    /** The element at {@code index} of an array that is here. */
    Position element(Type array, Value index, DataLayout layout) {
        long stride = layout.offsetOf(array, 1);
        long last = array.memberCount() - 1;
        return new Position(
                offset.plus(Offset.of(0, new Offset.Term(index, true, 0, stride, last))),
                new Span(span.low(), span.high() + last * stride, Span.gcd(span.step(), stride)));
    }

    Position plus(long distance) {
        return distance == 0 ? this : new Position(offset.plus(distance), span.plus(distance));
    }
}
