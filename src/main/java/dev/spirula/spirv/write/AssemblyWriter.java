package dev.spirula.spirv.write;

import dev.spirula.spirv.FPEncoding;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.OperandKind.Form;
import dev.spirula.spirv.grammar.OperandWalker;
import dev.spirula.spirv.grammar.Syntax;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a linked module as assembly in llc's style, from which spirv-as makes the same instructions again. */
public final class AssemblyWriter extends OperandWalker {
    private static final int TYPICAL_BYTES_PER_WORD = 8;

    /** Word indices within {@code OpTypeInt} and {@code OpTypeFloat}. */
    private static final int WIDTH = 2;

    private static final int SIGNEDNESS = 3;
    private static final int ENCODING = 3;

    private final int[] words;
    private final Text text;

    /** For each id, the index of the instruction that defines it. */
    private final int[] definitions;

    /** For each id, the index of the string that names it, or 0. */
    private final int[] names;

    private final Map<Integer, InstructionSet> importedSets = new HashMap<>();
    private final @Nullable IdNames idNames;
    private int start;

    private AssemblyWriter(int[] words, @Nullable IdNames idNames) {
        this.idNames = idNames;
        this.words = words;
        this.text = new Text(words.length * TYPICAL_BYTES_PER_WORD);
        this.definitions = new int[words[Encoding.BOUND_INDEX]];
        this.names = new int[definitions.length];
    }

    /** The assembly, in UTF-8. */
    public static byte[] write(int[] module) {
        return write(module, null);
    }

    /** The assembly, with names in place of numbers for the ids that have any. */
    public static byte[] writeWithNames(int[] module) {
        return write(module, new IdNames(module));
    }

    private static byte[] write(int[] module, @Nullable IdNames idNames) {
        AssemblyWriter writer = new AssemblyWriter(module, idNames);
        for (int start = Encoding.HEADER_WORDS; start < module.length; start += Encoding.length(module[start])) {
            writer.writeInstruction(start);
        }
        return writer.text.toBytes();
    }

    private void writeInstruction(int start) {
        this.start = start;
        Syntax syntax = Grammar.require(Encoding.opcode(words[start]));
        text.add('\t');
        if (syntax.hasResult()) {
            int result = words[start + syntax.resultIndex()];
            definitions[result] = start;
            writeId(result);
            text.add(' ').add('=').add(' ');
        }
        text.add(syntax.feature.description);
        if (syntax.hasResultType()) {
            id(start + 1, Form.RESULT_TYPE);
        }
        walkOperands(syntax, words, start, start + Encoding.length(words[start]));
        switch (syntax.opcode()) {
            case Op.Name -> names[words[start + 1]] = start + 2;
            case Op.EntryPoint -> names[words[start + 2]] = start + 3;
            case Op.ExtInstImport -> noteImport();
            case Op.Function -> beginFunction(words[start + 2]);
            case Op.FunctionEnd -> text.add("\n\t; -- End function");
            default -> {}
        }
        text.add('\n');
    }

    private void noteImport() {
        InstructionSet set = InstructionSet.imported(Words.stringAt(words, start + 2));
        if (set != null) {
            importedSets.put(words[start + 1], set);
        }
    }

    private void beginFunction(int function) {
        text.add(" ; -- Begin function");
        if (names[function] != 0) {
            text.add(' ');
            for (byte unit : Words.bytesAt(words, names[function])) {
                text.add(Byte.toUnsignedInt(unit) < ' ' ? '?' : unit);
            }
        }
    }

    @Override
    protected void id(int index, Form form) {
        text.add(' ');
        writeId(words[index]);
    }

    private void writeId(int id) {
        if (idNames == null) {
            text.add('%').addUnsigned(id);
        } else {
            text.add('%').add(idNames.of(id));
        }
    }

    @Override
    protected void literal(int index, int limit, Form form) {
        text.add(' ');
        switch (form) {
            case STRING -> writeString(index);
            case FLOAT -> text.add(FloatFormat.SINGLE.spell(words[index]));
            case TYPED_NUMBER -> writeNumber(index, limit);
            case INTEGER -> text.addUnsigned(words[index]);
            default -> throw new IllegalArgumentException(form + " is not a literal");
        }
    }

    @Override
    protected void enumerant(Enumerant enumerant, boolean continuesMask) {
        text.add(continuesMask ? '|' : ' ').add(enumerant.name());
    }

    @Override
    protected void operation(Syntax operation) {
        text.add(' ').add(operation.name());
    }

    @Override
    protected int widthOf(int value) {
        return words[definitions[typeOf(value)] + WIDTH];
    }

    @Override
    protected @Nullable InstructionSet setOf(int id) {
        return importedSets.get(id);
    }

    private int typeOf(int value) {
        return words[definitions[value] + 1];
    }

    private void writeString(int index) {
        text.add('"');
        for (byte unit : Words.bytesAt(words, index)) {
            if (unit == '"' || unit == '\\') {
                text.add('\\');
            }
            text.add(unit);
        }
        text.add('"');
    }

    private void writeNumber(int index, int limit) {
        boolean isCase = Encoding.opcode(words[start]) == Op.Switch;
        int type = definitions[isCase ? typeOf(words[start + 1]) : words[start + 1]];
        boolean isWide = limit - index > 1;
        long bits = Integer.toUnsignedLong(words[index]) | (isWide ? (long) words[index + 1] << Integer.SIZE : 0);
        FloatFormat format = floatFormat(type);
        if (format != null) {
            text.add(format.spell(bits));
        } else if (Encoding.opcode(words[type]) != Op.TypeInt || words[type + WIDTH] > Long.SIZE) {
            writeRaw(index, limit);
        } else if (words[type + SIGNEDNESS] != 0) {
            text.add(Long.toString(isWide ? bits : words[index]));
        } else {
            text.add(Long.toUnsignedString(bits));
        }
    }

    /** Writes raw words as {@code !n}, for numbers that the assembler has no notation for. */
    private void writeRaw(int index, int limit) {
        for (int i = index; i < limit; i++) {
            text.add(i == index ? "!" : " !").addUnsigned(words[i]);
        }
    }

    private @Nullable FloatFormat floatFormat(int type) {
        if (Encoding.opcode(words[type]) != Op.TypeFloat) {
            return null;
        }
        if (Encoding.length(words[type]) > ENCODING) {
            return words[type + ENCODING] == FPEncoding.BFloat16KHR ? FloatFormat.BFLOAT : null;
        }
        return switch (words[type + WIDTH]) {
            case Short.SIZE -> FloatFormat.HALF;
            case Float.SIZE -> FloatFormat.SINGLE;
            case Double.SIZE -> FloatFormat.DOUBLE;
            default -> null;
        };
    }
}
