package dev.spirula.link;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Visibility;
import dev.spirula.ir.edit.DecorationNodes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds which inputs, and which of their globals, a program needs. */
final class Needed {
    /** What stays besides that which the entry points reach. */
    enum Keeps {
        /** Only constructors and destructors. */
        NOTHING,
        /** What the host may look for too: the members of {@code llvm.used}, and variables that it may set. */
        HOST_INTERFACE,
        /** The exports too. */
        EXPORTS
    }

    final AppendedLists lists;

    /** The intrinsics that text calls without declaring them, which belong to no input. */
    final List<Function> undeclared = new ArrayList<>();

    private final List<OpenPart> parts;
    private final SymbolTable symbols;
    private final Keeps keeps;
    private final Workers workers;
    private final Reach reach;
    private final Set<OpenPart> used = new HashSet<>();
    private final ArrayDeque<OpenPart> newlyUsed = new ArrayDeque<>();

    Needed(List<OpenPart> parts, SymbolTable symbols, Keeps keeps, Workers workers) {
        this.parts = parts;
        this.symbols = symbols;
        this.keeps = keeps;
        this.workers = workers;
        this.reach = new Reach(symbols::resolve);
        this.lists = new AppendedLists(symbols, reach, keeps != Keeps.NOTHING);
    }

    /** Returns the inputs that the program uses, in their order. */
    List<OpenPart> find(List<GlobalValue> entryPoints) {
        // If there is nothing to need a member, the archives are what the user wants compiled.
        boolean usesAll = entryPoints.isEmpty();
        for (OpenPart part : parts) {
            usesAll &= part.isMember();
        }
        for (OpenPart part : parts) {
            if (usesAll || !part.isMember()) {
                use(part);
            }
        }
        entryPoints.forEach(reach::add);
        do {
            while (!newlyUsed.isEmpty()) {
                addRoots(newlyUsed.remove());
            }
            follow();
        } while (!newlyUsed.isEmpty());
        List<OpenPart> inOrder = new ArrayList<>(parts);
        inOrder.retainAll(used);
        inOrder.forEach(lists::addDescriptions);
        follow();
        return inOrder;
    }

    boolean has(GlobalValue global) {
        return reach.has(global);
    }

    private void use(OpenPart part) {
        if (used.add(part)) {
            newlyUsed.add(part);
        }
    }

    private void addRoots(OpenPart part) {
        symbols.admit(part);
        lists.addRoots(part);
        for (GlobalValue global : part.globals) {
            if (isRoot(global) && part.unit.defines(global) && symbols.isChosen(global)) {
                reach.add(global);
            }
        }
    }

    private boolean isRoot(GlobalValue global) {
        if (keeps == Keeps.NOTHING || AppendedLists.isList(global)) {
            return false;
        } else if (global instanceof GlobalVariable variable
                && (variable.isExternallyInitialized() || variable.attachments().get(DecorationNodes.KIND) != null)) {
            return true;
        }
        return keeps == Keeps.EXPORTS && !global.linkage().isDiscardable() && global.visibility() != Visibility.HIDDEN;
    }

    private void follow() {
        for (GlobalValue global : reach.follow(this::readBody, workers)) {
            OpenPart owner = symbols.ownerOf(global);
            if (owner != null) {
                use(owner);
            } else {
                undeclared.add((Function) global);
            }
        }
    }

    private void readBody(Function function) {
        OpenPart owner = symbols.ownerOf(function);
        if (owner != null) {
            owner.unit.readBody(function);
        }
    }
}
