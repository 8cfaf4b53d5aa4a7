package dev.spirula.source.builtin;

import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Signature;
import dev.spirula.target.operation.RowText;
import org.jspecify.annotations.Nullable;

/** One of the {@link BuiltinRows}. */
public final class Builtin {
    private final RowText row;

    /** Decoded on first use. Threads that race here make equal, immutable results. */
    private @Nullable Signature signature;

    Builtin(RowText row) {
        this.row = row;
    }

    public RowText row() {
        return row;
    }

    public Signature signature() {
        Signature known = signature;
        if (known == null) {
            known = Signature.of(row.signature());
            signature = known;
        }
        return known;
    }

    /** Whether a call becomes what some code builds, and not one operation that the row names. */
    public boolean hasRecipe() {
        String head = row.words().getFirst();
        return Character.isLowerCase(head.charAt(0)) && !head.startsWith("ocl_") && !head.startsWith(Intrinsic.PREFIX);
    }
}
