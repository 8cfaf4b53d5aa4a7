package dev.spirula.link;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.ArrayType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Joins the variables with appending linkage, such as {@code llvm.global_ctors}, in the order of the inputs. */
final class AppendedLists {
    private static final String ANNOTATIONS = "llvm.global.annotations";
    private static final List<String> USED = List.of("llvm.used", "llvm.compiler.used");
    private static final List<String> CONSTRUCTORS = List.of("llvm.global_ctors", "llvm.global_dtors");

    /** The field of a constructor's entry that names the variable which it initializes. */
    private static final int ASSOCIATED = 2;

    private final SymbolTable symbols;
    private final Reach reach;
    private final boolean keepsUsed;

    /** The first list of each name, which becomes the whole. */
    private final Map<String, GlobalVariable> wholes = new LinkedHashMap<>();

    /** The bound entries of each input's list. */
    private final Map<GlobalVariable, List<Constant>> entries = new IdentityHashMap<>();

    /** {@code keepsUsed} says whether {@code llvm.used} and its like keep their members in the program. */
    AppendedLists(SymbolTable symbols, Reach reach, boolean keepsUsed) {
        this.symbols = symbols;
        this.reach = reach;
        this.keepsUsed = keepsUsed;
    }

    static boolean isList(GlobalValue global) {
        return global.linkage() == Linkage.APPENDING;
    }

    /** Takes as roots what an input's lists keep alive. */
    void addRoots(OpenPart part) {
        for (GlobalVariable list : listsOf(part)) {
            if (!onlyDescribes(list)) {
                boolean isConstructors = CONSTRUCTORS.contains(list.name());
                bind(list, entry -> !isConstructors || !initializesDiscarded(entry));
            }
        }
    }

    /** Keeps the other lists' entries for what the program has anyway. */
    void addDescriptions(OpenPart part) {
        for (GlobalVariable list : listsOf(part)) {
            if (onlyDescribes(list)) {
                bind(list, entry -> subjectOf(entry) instanceof GlobalValue subject && reach.has(subject));
            }
        }
    }

    /** Puts the whole of each list into {@code module}. */
    void join(List<OpenPart> parts, IrModule module) {
        Map<String, List<Constant>> joined = new HashMap<>();
        for (OpenPart part : parts) {
            for (GlobalVariable list : listsOf(part)) {
                GlobalVariable whole = wholes.computeIfAbsent(list.name(), unused -> list);
                if (list.valueType().member(0) != whole.valueType().member(0)) {
                    String first =
                            Objects.requireNonNull(symbols.ownerOf(whole)).placeOf(whole);
                    throw new InputException(
                            list.position(), "'@" + list.name() + "' has other elements here than in " + first);
                }
                joined.computeIfAbsent(list.name(), unused -> new ArrayList<>())
                        .addAll(Objects.requireNonNull(entries.get(list)));
            }
        }
        wholes.forEach((name, whole) -> {
            List<Constant> all = Objects.requireNonNull(joined.get(name));
            whole.setValueType(module.types().array(whole.valueType().member(0), all.size()));
            whole.setInitializer(Constant.aggregate(whole.valueType(), all));
            module.variables().add(whole);
        });
    }

    private static List<GlobalVariable> listsOf(OpenPart part) {
        List<GlobalVariable> lists = new ArrayList<>(part.module().variables());
        lists.removeIf(variable -> !isList(variable));
        return lists;
    }

    private boolean onlyDescribes(GlobalVariable list) {
        return list.name().equals(ANNOTATIONS) || (!keepsUsed && USED.contains(list.name()));
    }

    private void bind(GlobalVariable list, Predicate<Constant> isKept) {
        Constant initializer = list.initializer();
        if (initializer == null || initializer.type() != list.valueType() || !(list.valueType() instanceof ArrayType)) {
            throw new InputException(list.position(), "only a defined array can have appending linkage");
        }
        List<Constant> kept = new ArrayList<>();
        for (Constant entry : initializer.parts()) {
            if (isKept.test(entry)) {
                kept.add(reach.bound(entry));
            }
        }
        entries.put(list, kept);
    }

    /** Such a constructor would initialize another input's copy of the variable a second time. */
    private boolean initializesDiscarded(Constant entry) {
        return entry.parts().size() > ASSOCIATED
                && Addresses.withoutCasts(entry.member(ASSOCIATED)) instanceof GlobalValue variable
                && !variable.isDeclaration()
                && !symbols.isChosen(variable);
    }

    private static Value subjectOf(Constant entry) {
        boolean hasFields = entry.type().isAggregate() && !entry.parts().isEmpty();
        return Addresses.withoutCasts(hasFields ? entry.member(0) : entry);
    }
}
