package dev.spirula.transform.expand;

import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Updates the buckets of a histogram one lane after the other, since several lanes may name the same bucket. */
final class Histograms extends Expansion {
    Histograms(Site site) {
        super(site);
    }

    @Nullable
    Value expand() {
        Value buckets = argument(0);
        if (!buckets.type().isVector()) {
            throw refusal("needs a vector of pointers");
        }
        Type counter = argument(1).type();
        long alignment = builder.layout().alignment(counter);
        for (int lane = 0; lane < buckets.type().lanes(); lane++) {
            Value bucket = builder.extract(buckets, lane);
            Branches.when(
                    builder,
                    builder.extract(argument(2), lane),
                    () -> builder.store(bucket, updated(builder.load(counter, bucket, alignment)), alignment));
        }
        return null;
    }

    private Value updated(Value count) {
        return switch (call.intrinsic()) {
            case HISTOGRAM_UADD_SAT -> apply(Intrinsic.UADD_SAT, count, argument(1));
            case HISTOGRAM_UMAX -> apply(Intrinsic.UMAX, count, argument(1));
            case HISTOGRAM_UMIN -> apply(Intrinsic.UMIN, count, argument(1));
            case HISTOGRAM_ADD -> builder.add(count, argument(1));
            default -> throw notInFamily();
        };
    }
}
