package dev.spirula.ir.constant;

import dev.spirula.ir.type.Type;
import java.util.List;

/** A vector, array or structure, listed member by member. Strings are arrays of {@code i8}. */
public final class AggregateConstant extends Constant {
    private final List<Constant> members;
    private final int depth;
    private final boolean symbolic;

    AggregateConstant(Type type, List<Constant> members) {
        super(type);
        this.members = List.copyOf(members);
        this.depth = depthAbove(members);
        this.symbolic = anySymbolic(members);
    }

    private static boolean anySymbolic(List<Constant> members) {
        for (Constant member : members) {
            if (member.isSymbolic()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Constant member(int index) {
        return members.get(index);
    }

    @Override
    public List<Constant> parts() {
        return members;
    }

    @Override
    public boolean isSymbolic() {
        return symbolic;
    }

    @Override
    int depth() {
        return depth;
    }
}
