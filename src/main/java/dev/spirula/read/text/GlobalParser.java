package dev.spirula.read.text;

import dev.spirula.ir.Alias;
import dev.spirula.ir.Comdat;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.read.text.token.Keyword;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import org.jspecify.annotations.Nullable;

/** Parses what follows a global's head, which may refer to any other global: its initializer, properties and body. */
final class GlobalParser {
    private final Parsers parsers;
    private final Tokens tokens;

    GlobalParser(Parsers parsers) {
        this.parsers = parsers;
        this.tokens = parsers.tokens;
    }

    /** Returns whether a function's body follows. */
    boolean finishUpToBody(GlobalHead head) {
        tokens.seek(head.rest());
        if (head.global() instanceof Function function) {
            finishFunction(function, head);
        } else if (head.global() instanceof GlobalVariable variable) {
            finishVariable(variable, head);
        } else if (head.global() instanceof Alias alias) {
            alias.setAliasee(parsers.constants.value(alias.type()));
            properties(alias);
        }
        return head.global() instanceof Function && head.isDefinition();
    }

    void body(GlobalHead head) {
        new BodyParser(parsers, (Function) head.global()).parse(head.parameterNames());
    }

    private void finishVariable(GlobalVariable variable, GlobalHead head) {
        if (head.isDefinition()) {
            variable.setInitializer(parsers.constants.value(variable.valueType()));
        }
        properties(variable);
        variable.setAttributes(parsers.attributes.ofFunction());
    }

    private void properties(GlobalValue global) {
        while (tokens.accept(Token.COMMA)) {
            if (tokens.at(Token.METADATA_NAME)) {
                global.setAttachments(parsers.metadata.attach(global.attachments()));
            } else if (!property(global)) {
                throw tokens.expected("a property such as 'align'");
            }
        }
    }

    private void finishFunction(Function function, GlobalHead head) {
        boolean more;
        do {
            more = property(function);
        } while (more);
        while (head.isDefinition() && tokens.at(Token.METADATA_NAME)) {
            function.setAttachments(parsers.metadata.attach(function.attachments()));
        }
    }

    /** Takes a property if there is one. Only the section, the comdat and a variable's alignment are kept. */
    private boolean property(GlobalValue global) {
        int start = tokens.position();
        Keyword keyword = tokens.keyword();
        if (keyword == Keyword.OTHER) {
            return false;
        }
        tokens.next();
        switch (keyword) {
            case SECTION -> global.setSection(tokens.string());
            case ALIGN -> {
                long alignment = tokens.alignment();
                if (global instanceof GlobalVariable variable) {
                    variable.setAlignment(alignment);
                }
            }
            case COMDAT -> global.setComdat(comdat(global));
            case PARTITION, CODE_MODEL, GC -> tokens.string();
            case PREFALIGN -> tokens.skipParenthesized();
            case PREFIX, PROLOGUE, PERSONALITY -> parsers.constants.typedValue();
            case NO_SANITIZE_ADDRESS, NO_SANITIZE_HWADDRESS, SANITIZE_ADDRESS_DYNINIT, SANITIZE_MEMTAG -> {}
            default -> {
                tokens.seek(start);
                return false;
            }
        }
        return true;
    }

    /** Without a name, the comdat is the one named like the global. */
    private @Nullable Comdat comdat(GlobalValue global) {
        if (!tokens.accept(Token.OPEN_PAREN)) {
            return parsers.symbols.comdats.get(global.name());
        }
        tokens.require(Token.COMDAT);
        Comdat comdat = parsers.symbols.comdats.get(tokens.name().text());
        if (comdat == null) {
            throw tokens.undefined();
        }
        tokens.next();
        tokens.expect(Token.CLOSE_PAREN);
        return comdat;
    }
}
