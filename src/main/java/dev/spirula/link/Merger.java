package dev.spirula.link;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.read.KeptGlobals;
import dev.spirula.target.HostAbi;
import dev.spirula.target.TargetOptions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/**
 * Builds a program's module from its opened inputs.
 *
 * <p>With an entry point the program is <em>whole</em>: it keeps what its entry points reach, and exports no function.
 * Without one, or under the triple's stage {@code library}, its exports count as roots too, and its imports stay.
 */
final class Merger {
    /** Lets a driver fuse the arithmetic of the whole module, so every input must have it. */
    private static final String CONTRACTION = "opencl.enable.FP_CONTRACT";

    private final List<OpenPart> parts;
    private final Workers workers;
    private final IrModule module;
    private final boolean isLibraryByTriple;
    private final SymbolTable symbols;

    Merger(List<OpenPart> parts, TargetOptions options, Workers workers) {
        this.parts = parts;
        this.workers = workers;
        IrModule leader = leader(parts, options).module();
        this.module = new IrModule(leader.types(), leader.budget(), leader.triple(), leader.layout());
        this.isLibraryByTriple = options.tripleFor(module.triple()).isLibrary();
        this.symbols = new SymbolTable(parts);
    }

    /** The input whose triple and layout the program has: the first with an entry point, or else with a target. */
    private static OpenPart leader(List<OpenPart> parts, TargetOptions options) {
        List<OpenPart> candidates = new ArrayList<>(parts);
        candidates.removeIf(part -> !options.hasTripleFor(part.module().triple()));
        for (OpenPart part : candidates) {
            if (!entryPointsOf(part).isEmpty()) {
                return part;
            }
        }
        return candidates.isEmpty() ? parts.getFirst() : candidates.getFirst();
    }

    private static List<Function> entryPointsOf(OpenPart part) {
        List<Function> entryPoints = new ArrayList<>(part.module().functions());
        entryPoints.removeIf(function -> !function.isEntryPoint() || !part.unit.defines(function));
        return entryPoints;
    }

    /** {@code names} are those of {@code --entry}. */
    IrModule merge(List<String> names) {
        List<GlobalValue> entries = names.isEmpty() ? statedEntries() : namedEntries(names);
        boolean isWhole = !entries.isEmpty() && !isLibraryByTriple;
        Needed.Keeps keeps = isWhole ? Needed.Keeps.HOST_INTERFACE : Needed.Keeps.EXPORTS;
        Needed needed = new Needed(parts, symbols, names.isEmpty() ? keeps : Needed.Keeps.NOTHING, workers);
        List<OpenPart> used = needed.find(entries);
        for (OpenPart part : used) {
            LayoutAgreement.check(part, module.layout(), needed::has);
            checkVariadicAbi(part, needed);
            for (GlobalValue global : part.globals) {
                if (needed.has(global) && !AppendedLists.isList(global)) {
                    KeptGlobals.list(global, module);
                }
            }
        }
        module.functions().addAll(needed.undeclared);
        if (module.globals().isEmpty()) {
            throw new InputException(NamedEntries.NONE);
        }
        needed.lists.join(used, module);
        mergeNamedMetadata(used, needed);
        if (!names.isEmpty()) {
            NamedEntries.makeTheEntryPoints(entries, module);
        }
        if (isWhole) {
            close();
        }
        return module;
    }

    /** The front end has expanded {@code va_arg} by its own triple, but the program's decides where arguments lie. */
    private void checkVariadicAbi(OpenPart part, Needed needed) {
        String triple = part.module().triple();
        if (triple.isEmpty() || HostAbi.of(triple) == HostAbi.of(module.triple())) {
            return;
        }
        for (Function function : part.module().functions()) {
            if (needed.has(function) && function.mayCall(Intrinsic.VA_START)) {
                throw new InputException(
                        function.position(),
                        "this variadic function was compiled for '" + triple + "', but the program is for '"
                                + module.triple() + "'; compile all inputs for one target");
            }
        }
    }

    private List<GlobalValue> statedEntries() {
        List<GlobalValue> entries = new ArrayList<>();
        for (OpenPart part : parts) {
            entries.addAll(entryPointsOf(part));
        }
        entries.removeIf(entry -> !symbols.isChosen(entry));
        // The host asks for an entry point by name, so even internal ones can clash.
        Map<String, GlobalValue> byName = new HashMap<>();
        for (GlobalValue entry : entries) {
            GlobalValue first = byName.putIfAbsent(entry.name(), entry);
            if (first != null && !entry.name().isEmpty()) {
                throw symbols.definedTwice(first, entry);
            }
        }
        return entries;
    }

    private List<GlobalValue> namedEntries(List<String> names) {
        NamedEntries finder = new NamedEntries(parts, symbols);
        List<GlobalValue> entries = new ArrayList<>();
        for (String name : new LinkedHashSet<>(names)) {
            entries.add(finder.find(name));
        }
        return entries;
    }

    /** A node that starts with a global, as an execution mode does, goes with that global. */
    private void mergeNamedMetadata(List<OpenPart> used, Needed needed) {
        boolean contracts = true;
        for (OpenPart part : used) {
            contracts &= part.module().namedMetadata().containsKey(CONTRACTION);
            part.module().namedMetadata().forEach((name, nodes) -> {
                List<MetadataNode> merged = module.namedMetadata().computeIfAbsent(name, unused -> new ArrayList<>());
                for (MetadataNode node : nodes) {
                    if (!(node.operand(0) instanceof Metadata.OfConstant first
                            && first.value() instanceof GlobalValue subject
                            && !needed.has(subject))) {
                        merged.add(node);
                    }
                }
            });
        }
        if (!contracts) {
            module.namedMetadata().remove(CONTRACTION);
        }
    }

    /** A mergeable constant is a literal or a table. Windows puts {@code @} in its name, with which PoCL runs nothing. */
    private static boolean isForHost(GlobalVariable variable) {
        return variable.linkage() != Linkage.AVAILABLE_EXTERNALLY
                && !(variable.linkage() == Linkage.LINKONCE_ODR && variable.hasFixedContents());
    }

    /** Variables keep their names, by which the host may look for them. */
    private void close() {
        module.markWholeProgram();
        for (GlobalValue global : module.globals()) {
            boolean isForHost = global instanceof Function function
                    ? function.isEntryPoint()
                    : global instanceof GlobalVariable variable && isForHost(variable);
            if (!isForHost && !global.isDeclaration()) {
                global.setLinkage(Linkage.INTERNAL);
            }
        }
    }
}
