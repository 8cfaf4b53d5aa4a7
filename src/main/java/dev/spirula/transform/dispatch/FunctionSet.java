package dev.spirula.transform.dispatch;

import dev.spirula.ir.Function;
import dev.spirula.ir.type.DataLayout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** A growing set of functions, from which each form of call selects those that it can call. */
final class FunctionSet {
    /** The members that fit one form of call. Calls with the same selections share a dispatcher. */
    static final class Candidates {
        final List<Function> functions = new ArrayList<>();
        private final java.util.function.Predicate<Function> fits;
        private final Consumer<Function> onSelected;

        private Candidates(java.util.function.Predicate<Function> fits, Consumer<Function> onSelected) {
            this.fits = fits;
            this.onSelected = onSelected;
        }

        private void offer(Function function) {
            if (fits.test(function)) {
                functions.add(function);
                onSelected.accept(function);
            }
        }
    }

    private final Set<Function> members = new LinkedHashSet<>();
    private final Map<CallForm, Candidates> selections = new LinkedHashMap<>();
    private final boolean isVirtual;

    /** {@code isVirtual} says that the members come from virtual tables, whose calls never differ in type. */
    FunctionSet(boolean isVirtual) {
        this.isVirtual = isVirtual;
    }

    Set<Function> members() {
        return members;
    }

    void add(Function function) {
        if (members.add(function)) {
            selections.values().forEach(selection -> selection.offer(function));
        }
    }

    /** The selection grows with this set. The first caller's {@code onSelected} hears of each function in it. */
    Candidates select(CallForm form, DataLayout layout, Consumer<Function> onSelected) {
        Candidates selection = selections.get(form);
        if (selection == null) {
            selection = new Candidates(
                    function -> form.canCall(function, layout) && (!isVirtual || form.hasArityOf(function)),
                    onSelected);
            selections.put(form, selection);
            members.forEach(selection::offer);
        }
        return selection;
    }
}
