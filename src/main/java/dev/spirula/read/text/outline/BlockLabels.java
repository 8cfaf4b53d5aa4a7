package dev.spirula.read.text.outline;

import dev.spirula.ir.operation.Opcode;
import dev.spirula.read.text.token.Keyword;
import dev.spirula.read.text.token.Name;
import dev.spirula.read.text.token.NameTable;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the index of a block from its label, for {@code blockaddress}; bitcode states that index. It counts the
 * terminators among a function's tokens, so it does not matter whether the body is ever parsed. Thread-safe.
 */
public final class BlockLabels {
    /** The IR has no opcode for these. Each is read as one other terminator. */
    private static final List<Keyword> OTHER_TERMINATORS = List.of(Keyword.INDIRECTBR, Keyword.INVOKE, Keyword.RESUME);

    private final byte[] bytes;
    private final int base;
    private final Map<Entity, NameTable<Integer>> scanned = new IdentityHashMap<>();
    private @Nullable NameTable<Entity> functions;

    public BlockLabels(byte[] bytes, int base) {
        this.bytes = bytes;
        this.base = base;
    }

    /** The index of each labelled block of the function; null if the text has no such function. */
    public synchronized @Nullable NameTable<Integer> of(Name function) {
        if (functions == null) {
            functions = findFunctions();
        }
        Entity entity = functions.get(function);
        return entity == null ? null : scanned.computeIfAbsent(entity, this::findLabels);
    }

    private NameTable<Entity> findFunctions() {
        NameTable<Entity> found = new NameTable<>();
        Tokens tokens = new Tokens(bytes, base);
        for (Entity entity : TopLevel.of(bytes, base)) {
            if (entity.kind() == Entity.Kind.FUNCTION) {
                tokens.seek(entity.start());
                while (tokens.position() < entity.end() && !tokens.at(Token.GLOBAL)) {
                    tokens.next();
                }
                tokens.require(Token.GLOBAL);
                found.put(tokens.name(), entity);
            }
        }
        return found;
    }

    private NameTable<Integer> findLabels(Entity function) {
        NameTable<Integer> labels = new NameTable<>();
        Tokens tokens = new Tokens(bytes, base);
        int terminators = 0;
        // In parentheses, what looks like a label is a field of metadata or of an attribute.
        int depth = 0;
        for (tokens.seek(function.start()); tokens.position() < function.end(); tokens.next()) {
            Opcode opcode = tokens.word().opcode;
            if (tokens.at(Token.OPEN_PAREN)) {
                depth++;
            } else if (tokens.at(Token.CLOSE_PAREN)) {
                depth--;
            } else if (tokens.at(Token.LABEL) && depth == 0) {
                labels.put(tokens.name(), terminators);
            } else if (OTHER_TERMINATORS.contains(tokens.keyword()) || (opcode != null && opcode.isTerminator())) {
                terminators++;
            }
        }
        return labels;
    }
}
