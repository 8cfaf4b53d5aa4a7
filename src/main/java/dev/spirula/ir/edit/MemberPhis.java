package dev.spirula.ir.edit;

import dev.spirula.ir.Block;
import dev.spirula.ir.Value;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Joins structures member by member. Intel's CPU driver crashes on a phi of a structure where work-items diverge. */
public final class MemberPhis {
    /** A larger structure keeps one phi, so that the code stays linear. */
    private static final int MAX_MEMBERS = 8;

    private final Builder builder;
    private final Block joining;
    private final List<Block> sources;
    private long spareMembers = MAX_MEMBERS;

    private MemberPhis(Builder builder, List<Block> sources) {
        this.builder = builder;
        this.joining = builder.block();
        this.sources = sources;
    }

    /**
     * Like {@link Builder#phi(Type, List, List)}, in a block that is still empty. The sources must have their
     * terminators.
     */
    public static Value join(Builder builder, Type type, List<Value> values, List<Block> sources) {
        return new MemberPhis(builder, sources).split(type, values).get();
    }

    /** Builds the phis, and returns what puts them together, since that must follow them all. */
    private Supplier<Value> split(Type type, List<Value> values) {
        if (!(type instanceof StructType) || type.memberCount() > spareMembers) {
            Value phi = builder.phi(type, values, sources);
            return () -> phi;
        }
        spareMembers -= type.memberCount();
        List<Supplier<Value>> members = new ArrayList<>();
        for (int m = 0; m < type.memberCount(); m++) {
            int member = m;
            List<Value> parts = new ArrayList<>();
            for (Block source : sources) {
                builder.beforeTerminator(source, () -> parts.add(builder.extract(values.get(parts.size()), member)));
            }
            builder.moveTo(joining);
            members.add(split(type.member(m), parts));
        }
        return () -> builder.compose(type, members.stream().map(Supplier::get).toList());
    }
}
