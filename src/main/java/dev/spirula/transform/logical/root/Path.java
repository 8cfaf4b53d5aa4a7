package dev.spirula.transform.logical.root;

import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The indices of an access chain from a root to a part of it, proved to reach that part for every offset that the
 * access may have.
 */
public final class Path {
    /**
     * One index of the chain. If {@code stride} is 0, the index is {@code value}. Otherwise it is {@code (value + r) /
     * stride}, where {@code r} is the remainder of the previous such division, if any.
     */
    private record Step(Offset value, long stride) {}

    private final DataLayout layout;
    private final List<Step> steps = new ArrayList<>();

    /** The type of the part that the steps so far lead to. */
    private Type part;

    /** Where the access is in {@link #part}, apart from any remainder that is carried. */
    private Offset rest;

    private Span span;
    private boolean carriesRemainder;

    private Path(DataLayout layout, Type root, Position position) {
        this.layout = layout;
        this.part = root;
        this.rest = position.offset();
        this.span = position.span();
    }

    /** The path to a part of type {@code wanted}, or to a number that can be bitcast to it; null if there is none. */
    public static @Nullable Path to(Type wanted, Type root, Position position, DataLayout layout) {
        if (Handles.isMatrix(wanted)) {
            return toOpaque(part -> part == wanted, root, position, layout);
        }
        Path path = new Path(layout, root, position);
        long size = layout.storeSize(wanted);
        while (!path.isAtStart() || !(path.part == wanted || path.isNumberLike(wanted))) {
            if (!path.descend(size)) {
                return null;
            }
        }
        return path;
    }

    /** The path, of at least {@code depth} indices, to the outermost part of {@code size} bytes; or null. */
    static @Nullable Path toSize(long size, int depth, Type root, Position position, DataLayout layout) {
        Path path = new Path(layout, root, position);
        while (!path.isAtStart() || path.steps.size() < depth || layout.allocSize(path.part) != size) {
            if (!path.descend(1)) {
                return null;
            }
        }
        return path;
    }

    /** The path to a part of a target type that passes {@code test}; null if there is none. */
    public static @Nullable Path toOpaque(Predicate<Type> test, Type root, Position position, DataLayout layout) {
        Path path = new Path(layout, root, position);
        while (!path.isAtStart() || !test.test(path.part)) {
            path.narrowToHolder(test);
            if (path.span.isEmpty() || !path.descend(1)) {
                return null;
            }
        }
        return path;
    }

    /** Such a type has no bytes that another could stand for, so the members that do not hold it are out of the question. */
    private void narrowToHolder(Predicate<Type> test) {
        long low = Long.MAX_VALUE;
        long high = 0;
        for (int i = 0; part instanceof StructType && i < part.memberCount(); i++) {
            if (Handles.holds(part.member(i), test)) {
                low = Math.min(low, layout.offsetOf(part, i));
                high = layout.offsetOf(part, i) + layout.allocSize(part.member(i)) - 1;
            }
        }
        if (low <= high) {
            span = Span.of(Math.max(low, span.low()), Math.min(high, span.high()), span.step(), span.low());
        }
    }

    public Type part() {
        return part;
    }

    private boolean isAtStart() {
        return span.high() == 0;
    }

    private boolean isNumberLike(Type wanted) {
        return part.scalarBits() > 0 && wanted.scalarBits() > 0 && layout.bits(part) == layout.bits(wanted);
    }

    private boolean descend(long size) {
        if (!Contents.isUnbounded(part) && span.high() + size > layout.storeSize(part)) {
            return false;
        }
        if (part instanceof StructType struct) {
            return enterMember(struct);
        }
        return (part instanceof ArrayType || part.isVector()) && enterElement(layout.offsetOf(part, 1));
    }

    private boolean enterMember(StructType struct) {
        int member = layout.memberAt(struct, span.low());
        if (member < 0 && Contents.isUnbounded(struct)) {
            member = struct.members().size() - 1;
        }
        return member >= 0 && span.low() >= layout.offsetOf(struct, member) && enter(member);
    }

    private boolean enter(int member) {
        long start = layout.offsetOf(part, member);
        steps.add(new Step(Offset.of(member), 0));
        rest = rest.plus(-start);
        span = span.plus(-start);
        part = part.member(member);
        return true;
    }

    private boolean enterElement(long stride) {
        if (stride == 0 || span.low() / stride > Integer.MAX_VALUE) {
            return false;
        }
        if (span.low() / stride == span.high() / stride) {
            return enter((int) (span.low() / stride));
        }
        Span inside = Span.of(0, stride - 1, Span.gcd(span.step(), stride), span.low());
        Offset inner = rest.besideStrides(stride);
        long element = Math.floorDiv(inner.bound(-1), stride);
        if (!carriesRemainder && element == Math.floorDiv(inner.bound(1), stride)) {
            steps.add(new Step(rest.wholeStrides(stride).plus(element), 0));
            rest = inner.plus(-element * stride);
            span = narrower(rest.within(0, stride - 1), inside);
        } else {
            steps.add(new Step(rest, stride));
            carriesRemainder = true;
            rest = Offset.ZERO;
            span = inside;
        }
        part = part.member(0);
        return true;
    }

    /** Both spans hold every possible offset, so either's bounds and either's step will do. */
    private static Span narrower(Span first, Span second) {
        Span sparser = first.isSingle() || (!second.isSingle() && first.step() >= second.step()) ? first : second;
        long low = Math.max(first.low(), second.low());
        Span both = Span.of(low, Math.min(first.high(), second.high()), sparser.step(), sparser.low());
        return both.isEmpty() ? first : both;
    }

    public List<Value> indices(Builder builder) {
        List<Value> indices = new ArrayList<>();
        Value remainder = null;
        for (Step step : steps) {
            if (step.stride() == 0) {
                indices.add(step.value().build(builder));
                continue;
            }
            Value bytes = remainder == null
                    ? step.value().build(builder)
                    : builder.add(remainder, step.value().constant());
            indices.add(Offset.divide(bytes, step.stride(), builder));
            remainder = Offset.remainder(bytes, step.stride(), builder);
        }
        return indices;
    }
}
