package dev.spirula.ir.metadata;

import dev.spirula.ir.constant.Constant;

/** An operand of a metadata node. */
public sealed interface Metadata
        permits MetadataNode, Metadata.Text, Metadata.OfConstant, Metadata.Numeral, Metadata.Null {
    Metadata NULL = new Null();

    record Text(String value) implements Metadata {}

    record OfConstant(Constant value) implements Metadata {}

    /** A plain field of a debug node: a number, a truth value, or the value of a DWARF name or a set of flags. */
    record Numeral(long value) implements Metadata {}

    record Null() implements Metadata {}
}
