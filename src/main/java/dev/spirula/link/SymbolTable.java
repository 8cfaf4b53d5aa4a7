package dev.spirula.link;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Visibility;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides which input's definition each external name stands for. */
final class SymbolTable {
    private final Map<GlobalValue, OpenPart> owners = new IdentityHashMap<>();
    private final Map<String, GlobalValue> definitions = new HashMap<>();

    /** The undefined globals by name and, for functions, by signature: front ends declare builtins in several ways. */
    private final Map<List<Object>, GlobalValue> declarations = new HashMap<>();

    private final ComdatChoice comdats;

    SymbolTable(List<OpenPart> parts) {
        comdats = new ComdatChoice(parts);
        // What is named on the command line wins a tie with what is in an archive.
        List<OpenPart> ordered = new ArrayList<>(parts);
        ordered.sort((first, second) -> Boolean.compare(first.isMember(), second.isMember()));
        for (OpenPart part : ordered) {
            for (GlobalValue global : part.globals) {
                owners.put(global, part);
                if (isOffered(global, part)) {
                    definitions.merge(global.name(), global, this::stronger);
                }
            }
        }
    }

    /** Null for the callee of an intrinsic that its input does not declare. */
    @Nullable
    OpenPart ownerOf(GlobalValue global) {
        return owners.get(global);
    }

    @Nullable
    GlobalValue definition(String name) {
        return definitions.get(name);
    }

    /** Whether the program would have this very definition, if it needed it. */
    boolean isChosen(GlobalValue global) {
        return isShared(global)
                ? definitions.get(global.name()) == global
                : !comdats.discards(global, Objects.requireNonNull(owners.get(global)));
    }

    /** What a use of {@code global} means in the program. */
    GlobalValue resolve(GlobalValue global) {
        if (!isShared(global)) {
            return global;
        }
        GlobalValue definition = definitions.get(global.name());
        if (definition != null) {
            return definition;
        }
        OpenPart owner = owners.get(global);
        if (owner != null && owner.unit.defines(global)) {
            throw new InputException(
                    global.position(),
                    "'@" + global.name() + "' is used, but the copy of its comdat that was chosen does not define it");
        }
        Type kind = global instanceof Function function ? function.signature() : MarkerType.VOID;
        GlobalValue first = declarations.computeIfAbsent(List.of(global.name(), kind), unused -> global);
        if (global.linkage() != Linkage.EXTERN_WEAK) {
            first.setLinkage(global.linkage());
        }
        return first;
    }

    /** Refuses an input that defines a name a second time, and passes on what its declarations say of a definition. */
    void admit(OpenPart part) {
        for (GlobalValue global : part.globals) {
            GlobalValue chosen = isShared(global) ? definitions.get(global.name()) : null;
            if (chosen == null || chosen == global) {
                continue;
            }
            if (global.linkage() == Linkage.EXTERNAL && isOffered(global, part)) {
                throw definedTwice(chosen, global);
            }
            if (global.visibility() == Visibility.HIDDEN) {
                chosen.setVisibility(Visibility.HIDDEN);
            }
            if (global instanceof GlobalVariable own && chosen instanceof GlobalVariable variable) {
                // The input's code counts on the alignment that it states.
                if (own.alignment() != 0
                        && own.valueType().isSized()
                        && variable.valueType().isSized()) {
                    DataLayout layout = part.module().layout();
                    variable.setAlignment(Math.max(own.alignment(), variable.alignmentIn(layout)));
                }
            }
        }
    }

    InputException definedTwice(GlobalValue first, GlobalValue second) {
        String other = Objects.requireNonNull(owners.get(first)).placeOf(first);
        return new InputException(
                second.position(), "'@" + second.name() + "' is defined twice: here, and in " + other);
    }

    /** The members of a constant buffer are declarations, but each input's own metadata says where they lie. */
    private static boolean isShared(GlobalValue global) {
        return !global.linkage().isLocal()
                && global.linkage() != Linkage.APPENDING
                && !global.name().isEmpty()
                && global.type().addressSpace() != AddressSpace.UNIFORM;
    }

    private boolean isOffered(GlobalValue global, OpenPart part) {
        return isShared(global) && part.unit.defines(global) && !comdats.discards(global, part);
    }

    private GlobalValue stronger(GlobalValue earlier, GlobalValue later) {
        if (earlier.linkage() == Linkage.COMMON && later.linkage() == Linkage.COMMON) {
            return sizeOf(later) > sizeOf(earlier) ? later : earlier;
        }
        return strength(later.linkage()) > strength(earlier.linkage()) ? later : earlier;
    }

    private static int strength(Linkage linkage) {
        return switch (linkage) {
            case EXTERN_WEAK, APPENDING, INTERNAL, PRIVATE, AVAILABLE_EXTERNALLY -> 0;
            case LINKONCE, LINKONCE_ODR -> 1;
            case WEAK, WEAK_ODR -> 2;
            case COMMON -> 3;
            case EXTERNAL -> 4;
        };
    }

    private long sizeOf(GlobalValue global) {
        return ComdatChoice.sizeOf(global, Objects.requireNonNull(owners.get(global)));
    }
}
