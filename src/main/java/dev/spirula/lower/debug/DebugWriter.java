package dev.spirula.lower.debug;

import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.spirv.DebugInfo100;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.module.Declaration;
import dev.spirula.spirv.module.SpirvModule;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Declares the module-level instructions of NonSemantic.Shader.DebugInfo.100, whose operands are all ids. */
final class DebugWriter {
    private final ModuleEmitter module;
    private final SpirvModule spirv;
    private final int set;
    private final int voidType;
    private final int none;
    private final Map<MetadataNode, Integer> sources = new ConcurrentHashMap<>();

    DebugWriter(ModuleEmitter module) {
        this.module = module;
        this.spirv = module.spirv();
        this.set = spirv.instructionSet(InstructionSet.DEBUG_INFO);
        this.voidType = module.types().id(MarkerType.VOID);
        this.none = intern(DebugInfo100.DebugInfoNone);
    }

    ModuleEmitter module() {
        return module;
    }

    int voidType() {
        return voidType;
    }

    /** The id of {@code DebugInfoNone}. */
    int none() {
        return none;
    }

    int number(int value) {
        return module.constants().i32(value);
    }

    int number(DebugNode node, String field) {
        return number(node.word(field));
    }

    int string(DebugNode node, String field) {
        return spirv.string(node.text(field));
    }

    int source(DebugNode file) {
        return sources.computeIfAbsent(
                file.identity(), key -> intern(DebugInfo100.DebugSource, spirv.string(file.path())));
    }

    /** The operands Source, Line and Column, which follow one another wherever they occur. */
    int[] place(DebugNode node) {
        return new int[] {source(node.file()), number(node, "line"), number(node, "column")};
    }

    int intern(int instruction, int... operands) {
        return declare(instruction, operands).intern();
    }

    int intern(int instruction, Words operands) {
        return intern(instruction, operands.toArray());
    }

    /** A distinct node gets an id of its own, so that two calls inlined at one line stay apart. */
    int describe(DebugNode node, int instruction, Words operands) {
        Declaration declaration = declare(instruction, operands.toArray());
        return node.isDistinct() ? declaration.distinct() : declaration.intern();
    }

    private Declaration declare(int instruction, int[] operands) {
        Words words = new Words().add(set).add(instruction).addAll(operands);
        return spirv.declare(Op.ExtInst, voidType, words.toArray());
    }
}
