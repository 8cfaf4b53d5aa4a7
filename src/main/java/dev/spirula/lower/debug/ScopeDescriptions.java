package dev.spirula.lower.debug;

import dev.spirula.spirv.DebugInfo100;
import dev.spirula.spirv.Words;

/** Describes compilation units, functions, blocks and inlined calls, and the variables in them. */
final class ScopeDescriptions {
    /** The version of the debug information's format, as other producers of this set state it. */
    private static final int FORMAT_VERSION = 100;

    private static final int DEFAULT_DWARF_VERSION = 4;

    private final DebugWriter writer;
    private final Descriptions descriptions;
    private final DebugNode firstUnit;

    ScopeDescriptions(DebugWriter writer, Descriptions descriptions, DebugNode firstUnit) {
        this.writer = writer;
        this.descriptions = descriptions;
        this.firstUnit = firstUnit;
    }

    /** Whether the node is a scope that can contain code. */
    static boolean isLocalScope(DebugNode node) {
        return node.is("DISubprogram") || node.is("DILexicalBlock") || node.is("DILexicalBlockFile");
    }

    int unit(DebugNode unit) {
        int dwarfVersion = DebugInfo.moduleFlag(writer.module().ir(), "Dwarf Version");
        Words operands = new Words()
                .add(writer.number(FORMAT_VERSION))
                .add(writer.number(dwarfVersion == 0 ? DEFAULT_DWARF_VERSION : dwarfVersion))
                .add(writer.source(unit.file()))
                .add(writer.number(Dwarf.language(unit)));
        return writer.describe(unit, DebugInfo100.DebugCompilationUnit, operands);
    }

    int function(DebugNode function) {
        DebugNode type = function.node("type");
        Words operands = new Words()
                .add(writer.string(function, "name"))
                .add(
                        type.is("DISubroutineType") && !descriptions.isOpen(type)
                                ? descriptions.require(type)
                                : descriptions.types().function(DebugNode.ABSENT))
                .addAll(writer.place(function))
                .add(parentOf(function))
                .add(writer.string(function, "linkageName"))
                .add(writer.number(Dwarf.flags(function)))
                .add(writer.number(function, "scopeLine"));
        return writer.describe(function, DebugInfo100.DebugFunction, operands);
    }

    /** A namespace is a named block. A {@code DILexicalBlockFile} is skipped, as each line states its file. */
    int block(DebugNode block) {
        if (block.is("DILexicalBlockFile")) {
            return parentOf(block);
        } else if (block.is("DINamespace")) {
            Words operands = new Words().addAll(writer.place(firstUnit)).add(namespaceOf(block));
            return writer.intern(DebugInfo100.DebugLexicalBlock, operands.add(writer.string(block, "name")));
        }
        Words operands = new Words().addAll(writer.place(block)).add(parentOf(block));
        return writer.describe(block, DebugInfo100.DebugLexicalBlock, operands);
    }

    /** Describes the location of a call that was inlined. */
    int inlinedAt(DebugNode call) {
        Words operands = new Words().add(writer.number(call, "line")).add(parentOf(call));
        DebugNode outer = call.node("inlinedAt");
        if (outer.is("DILocation") && !descriptions.isOpen(outer)) {
            operands.add(descriptions.require(outer));
        }
        return writer.describe(call, DebugInfo100.DebugInlinedAt, operands);
    }

    int localVariable(DebugNode variable) {
        Words operands = variableHead(variable).add(writer.number(Dwarf.flags(variable)));
        if (variable.word("arg") != 0) {
            operands.add(writer.number(variable, "arg"));
        }
        return writer.describe(variable, DebugInfo100.DebugLocalVariable, operands);
    }

    /** {@code storage} is the id of the variable in SPIR-V, or {@link DebugWriter#none} if it was optimised away. */
    int globalVariable(DebugNode variable, int storage) {
        descriptions.describe(variable.node("type"));
        descriptions.describe(variable.node("scope"));
        int flags = (variable.number("isLocal") != 0 ? Dwarf.IS_LOCAL : 0)
                | (variable.number("isDefinition") != 0 ? Dwarf.IS_DEFINITION : 0);
        Words operands = variableHead(variable)
                .add(writer.string(variable, "linkageName"))
                .add(storage)
                .add(writer.number(flags));
        return writer.intern(DebugInfo100.DebugGlobalVariable, operands);
    }

    /** A type's parent is its nearest namespace, because an enclosing class or function could form a cycle. */
    int namespaceOf(DebugNode node) {
        DebugNode scope = node.enclosing("DINamespace");
        boolean usable = scope.is("DINamespace") && !descriptions.isOpen(scope);
        return descriptions.require(usable ? scope : firstUnit);
    }

    private Words variableHead(DebugNode variable) {
        return new Words()
                .add(writer.string(variable, "name"))
                .add(descriptions.types().require(variable.node("type")))
                .addAll(writer.place(variable))
                .add(parentOf(variable));
    }

    private int parentOf(DebugNode node) {
        DebugNode scope = node.node("scope");
        boolean isScope = isLocalScope(scope)
                || scope.is("DINamespace")
                || scope.is("DICompileUnit")
                || TypeDescriptions.isRecord(scope);
        if (isScope && !descriptions.isOpen(scope)) {
            return descriptions.require(scope);
        }
        DebugNode unit = node.is("DISubprogram") ? node.node("unit") : firstUnit;
        return descriptions.require(unit.is("DICompileUnit") ? unit : firstUnit);
    }
}
