package dev.spirula.link;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Alias;
import dev.spirula.ir.Comdat;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.UniqueConstants;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Chooses, for each comdat, the input whose members the program keeps. */
final class ComdatChoice {
    /** One input's copy of a comdat. {@code leader} is the global that has the comdat's name, or else any member. */
    private record Copy(OpenPart part, Comdat comdat, GlobalValue leader) {}

    private final Map<String, Copy> chosen = new HashMap<>();

    ComdatChoice(List<OpenPart> parts) {
        for (OpenPart part : parts) {
            Map<String, Copy> own = new LinkedHashMap<>();
            for (GlobalValue global : part.globals) {
                Comdat comdat = global.comdat();
                if (comdat != null && (global.name().equals(comdat.name()) || !own.containsKey(comdat.name()))) {
                    own.put(comdat.name(), new Copy(part, comdat, global));
                }
            }
            own.forEach((name, copy) -> chosen.merge(name, copy, ComdatChoice::choose));
        }
    }

    /** Whether {@code global} belongs to a copy that was not chosen. An alias belongs where its aliasee does. */
    boolean discards(GlobalValue global, OpenPart part) {
        Comdat comdat =
                global instanceof Alias alias && Addresses.withoutCasts(alias.aliasee()) instanceof GlobalValue to
                        ? to.comdat()
                        : global.comdat();
        Copy copy = comdat == null ? null : chosen.get(comdat.name());
        return copy != null && copy.part() != part && copy.comdat().selection() != Comdat.Selection.NODEDUPLICATE;
    }

    private static Copy choose(Copy earlier, Copy later) {
        Comdat.Selection first = earlier.comdat().selection();
        Comdat.Selection second = later.comdat().selection();
        long growth = sizeOf(later.leader(), later.part()) - sizeOf(earlier.leader(), earlier.part());
        if (first != second && !(allowsLargest(first) && allowsLargest(second))) {
            throw clash(earlier, later, "is '" + second.keyword() + "' here, but '" + first.keyword() + "'");
        } else if (first == Comdat.Selection.SAMESIZE && growth != 0) {
            throw clash(earlier, later, "must have the same size here as");
        } else if (first == Comdat.Selection.EXACTMATCH && !haveSameContents(earlier.leader(), later.leader())) {
            throw clash(earlier, later, "must have the same contents here as");
        }
        boolean takesLargest = first == Comdat.Selection.LARGEST || second == Comdat.Selection.LARGEST;
        return takesLargest && growth > 0 ? later : earlier;
    }

    private static boolean allowsLargest(Comdat.Selection selection) {
        return selection == Comdat.Selection.ANY || selection == Comdat.Selection.LARGEST;
    }

    /** Addresses in two inputs cannot be compared before they are resolved, so they are taken on trust. */
    private static boolean haveSameContents(GlobalValue first, GlobalValue second) {
        Constant one = first instanceof GlobalVariable variable ? variable.initializer() : null;
        Constant other = second instanceof GlobalVariable variable ? variable.initializer() : null;
        if (one == null || other == null || (one.isSymbolic() && other.isSymbolic())) {
            return true;
        }
        UniqueConstants unique = new UniqueConstants();
        return unique.of(one).equals(unique.of(other));
    }

    /** 0 for anything but a variable of a known size. */
    static long sizeOf(GlobalValue global, OpenPart part) {
        return global instanceof GlobalVariable variable && variable.valueType().isSized()
                ? part.module().layout().allocSize(variable.valueType())
                : 0;
    }

    private static InputException clash(Copy earlier, Copy later, String fault) {
        return new InputException(
                later.leader().position(),
                "the comdat '" + later.comdat().name() + "' " + fault + " in "
                        + earlier.part().placeOf(earlier.leader()));
    }
}
