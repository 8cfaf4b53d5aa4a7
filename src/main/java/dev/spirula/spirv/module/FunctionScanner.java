package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.grammar.Syntax;
import java.util.List;

/** The part of linking that runs per function: numbers local ids by first use, and records its uses and needs. */
final class FunctionScanner extends Scanner {
    private final int function;
    private final FunctionCode.Draft draft;
    private final InstructionRules rules;
    private final Uses uses = new Uses();

    /** The dense number of each local id, or 0 before its first use. */
    private final int[] numbers;

    /** A bit for each word, of the code being scanned, that holds an id. */
    private long[] idWords = {};

    private int localCount;
    private int definedCount;

    FunctionScanner(SpirvModule module, int function, FunctionCode.Draft draft) {
        super(module.globals(), draft.needs);
        this.function = function;
        this.draft = draft;
        this.rules = new InstructionRules(module.environment(), this);
        this.numbers = new int[draft.types.size()];
    }

    FinishedFunction scanFunction() {
        boolean hasBody = draft.body.words.size() > 0;
        List<Relocatable> code = List.of(scan(draft.head), scan(draft.variables), scan(draft.body));
        Relocatable decorations = scan(draft.decorations);
        Relocatable names = scan(draft.names);
        if (definedCount != localCount) {
            throw new IllegalStateException(localCount + " local ids are used, but " + definedCount + " are defined");
        }
        return new FinishedFunction(
                function, draft.firstPosition, hasBody, localCount, uses, draft.needs, code, decorations, names);
    }

    @Override
    protected int typeOf(int value) {
        return value > 0 ? draft.types.get(value) : super.typeOf(value);
    }

    /** Renumbers the local ids in place. The result shares the words of {@code part}. */
    private Relocatable scan(Code part) {
        int[] words = part.words.array();
        int size = part.words.size();
        idWords = new long[Math.ceilDiv(size, Long.SIZE)];
        int position = draft.firstPosition;
        int mark = 0;
        for (int start = 0; start < size; start += Encoding.length(words[start])) {
            if (mark < part.marks.size() && part.marks.get(mark) == start) {
                position = part.marks.get(mark + 1);
                mark += 2;
            }
            scanInstruction(words, start, position);
        }
        return new Relocatable(words, size, idWords);
    }

    private void scanInstruction(int[] words, int start, int position) {
        Syntax syntax = scan(words, start, start + Encoding.length(words[start]), position);
        try {
            rules.apply(words, start);
        } catch (InputException e) {
            throw e.orAt(position);
        }
        if (syntax.hasResult() && syntax.opcode() != Op.Function) {
            definedCount++;
        }
        int[] indices = idIndices.array();
        for (int i = 0, count = idIndices.size(); i < count; i++) {
            idWords[indices[i] / Long.SIZE] |= 1L << indices[i];
            int id = words[indices[i]];
            if (id < 0) {
                uses.add(id, position);
            } else if (id == 0 || id >= numbers.length) {
                throw new IllegalStateException("Op" + syntax.name() + " has " + id + " where an id belongs");
            } else {
                if (numbers[id] == 0) {
                    numbers[id] = ++localCount;
                }
                words[indices[i]] = numbers[id];
            }
        }
    }
}
