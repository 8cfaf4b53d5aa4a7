package dev.spirula.transform.pointer;

/** A place in a root: its offset as it is computed, and the values that the offset may have. */
record Position(Offset offset, Span span) {
    static final Position START = new Position(Offset.ZERO, new Span(0, 0, 0));

    Position {
        offset = span.isSingle() ? Offset.of(span.low()) : offset;
    }

    Position plus(long distance) {
        return distance == 0 ? this : new Position(offset.plus(distance), span.plus(distance));
    }
}
