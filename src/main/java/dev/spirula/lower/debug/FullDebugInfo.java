package dev.spirula.lower.debug;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.metadata.DebugRecord;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.ModuleEmitter;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declares all of NonSemantic.Shader.DebugInfo.100 that stands outside functions, before any function is lowered. */
final class FullDebugInfo {
    private final ModuleEmitter module;
    private final DebugWriter writer;
    private final Descriptions descriptions;

    private final Map<Function, DebugNode> subprograms = new IdentityHashMap<>();

    /** The subprograms that a function has claimed. Each may have only one definition. */
    private final Set<MetadataNode> defined = Collections.newSetFromMap(new IdentityHashMap<>());

    private FullDebugInfo(ModuleEmitter module, DebugNode firstUnit) {
        this.module = module;
        this.writer = new DebugWriter(module);
        this.descriptions = new Descriptions(writer, firstUnit);
    }

    static FullDebugInfo declare(ModuleEmitter module, List<DebugNode> units) {
        FullDebugInfo info = new FullDebugInfo(module, units.getFirst());
        for (DebugNode unit : units) {
            info.keep(unit);
        }
        Map<MetadataNode, Integer> storage = info.storageOfVariables();
        for (DebugNode unit : units) {
            info.declareContents(unit, storage);
        }
        for (Function function : module.ir().definitions()) {
            info.declareContents(function);
        }
        return info;
    }

    /** Null for a function that has no subprogram of its own. */
    @Nullable
    FunctionScopes open(FunctionEmitter out) {
        DebugNode subprogram = subprograms.get(out.function());
        return subprogram == null ? null : new FunctionScopes(writer, descriptions, subprogram, out);
    }

    private Map<MetadataNode, Integer> storageOfVariables() {
        Map<MetadataNode, Integer> storage = new IdentityHashMap<>();
        for (GlobalVariable variable : module.ir().variables()) {
            DebugNode described = DebugNode.attachedTo(variable.attachments()).node("var");
            if (described.is("DIGlobalVariable") && module.symbols().isDefined(variable)) {
                storage.put(described.identity(), module.symbols().variable(variable));
            }
        }
        return storage;
    }

    private void declareContents(DebugNode unit, Map<MetadataNode, Integer> storage) {
        for (String field : List.of("enums", "retainedTypes")) {
            for (DebugNode type : unit.list(field)) {
                if (TypeDescriptions.isType(type)) {
                    keep(type);
                }
            }
        }
        for (DebugNode entry : unit.list("globals")) {
            DebugNode variable = entry.node("var");
            if (variable.is("DIGlobalVariable")) {
                int id = storage.getOrDefault(variable.identity(), writer.none());
                module.spirv().keep(descriptions.scopes().globalVariable(variable, id));
            }
        }
    }

    private void declareContents(Function function) {
        DebugNode subprogram = subprogramOf(function);
        if (!subprogram.is("DISubprogram") || !defined.add(subprogram.identity())) {
            return;
        }
        subprograms.put(function, subprogram);
        keep(subprogram);
        for (DebugNode retained : subprogram.list("retainedNodes")) {
            if (retained.is("DILocalVariable")) {
                keep(retained);
            }
        }
        for (DebugRecord record : function.debugRecords()) {
            keep(DebugNode.of(record.variable()));
            declareScope(DebugNode.of(record.location()));
        }
        function.forEachInstruction(instruction -> declareScope(DebugNode.attachedTo(instruction.attachments())));
    }

    /**
     * A function without locations has no subprogram. Clang attaches none to a shader's entry point, so that takes the
     * subprogram of the function of the same name that was inlined into it.
     */
    private static DebugNode subprogramOf(Function function) {
        DebugNode attached = DebugNode.attachedTo(function.attachments());
        for (Block block : function.blocks()) {
            for (Instruction instruction : block.instructions()) {
                DebugNode location = DebugNode.attachedTo(instruction.attachments());
                if (location.is("DILocation")) {
                    DebugNode subprogram = attached.is("DISubprogram") ? attached : location.enclosing("DISubprogram");
                    if (subprogram == attached || subprogram.text("name").equals(function.name())) {
                        return subprogram;
                    }
                }
            }
        }
        return DebugNode.ABSENT;
    }

    private void declareScope(DebugNode location) {
        descriptions.describe(location.node("scope"));
        descriptions.describe(location.node("inlinedAt"));
    }

    private void keep(DebugNode node) {
        module.spirv().keep(descriptions.describe(node));
    }
}
