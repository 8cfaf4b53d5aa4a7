package dev.spirula.ir.type;

import java.util.List;

/** A vector of fixed length, whose lanes are integers, floats or pointers. */
public final class VectorType extends Type {
    private final Type lane;
    private final int lanes;

    VectorType(int id, Type lane, int lanes) {
        super(id, List.of(lane), true);
        this.lane = lane;
        this.lanes = lanes;
    }

    @Override
    public Type scalar() {
        return lane;
    }

    @Override
    public int lanes() {
        return lanes;
    }

    @Override
    public int scalarBits() {
        return lane.scalarBits();
    }

    @Override
    public long memberCount() {
        return lanes;
    }

    @Override
    public Type member(int index) {
        return lane;
    }

    @Override
    public String toString() {
        return "<" + lanes + " x " + lane + ">";
    }
}
