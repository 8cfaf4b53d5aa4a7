package dev.spirula.transform.dispatch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one value, or the contents of some memory, may point to so far. Only {@link PointerFlow} changes it. */
final class Referents {
    final List<Referent> known = new ArrayList<>(0);
    final List<Consumer<Referent>> listeners = new ArrayList<>(0);

    Referent.@Nullable Escaped unknown;
}
