package dev.spirula.read.text.token;

/** The kinds of token. A numbered name such as {@code %0} has the same kind as {@code %x}. */
public enum Token {
    END("the end of the file"),
    WORD("a keyword"),
    /** A name and its colon: a block's label, or a field's name. */
    LABEL("a label"),
    LOCAL("a name such as %x"),
    GLOBAL("a name such as @x"),
    COMDAT("a name such as $x"),
    METADATA_NAME("a name such as !x"),
    METADATA_NUMBER("a node such as !0"),
    ATTRIBUTE_GROUP("an attribute group such as #0"),
    DEBUG_RECORD("a debug record"),
    SUMMARY("a summary entry"),
    INTEGER("an integer"),
    FLOAT("a floating-point number"),
    STRING("a string"),
    COMMA("','"),
    EQUALS("'='"),
    COLON("':'"),
    STAR("'*'"),
    BAR("'|'"),
    EXCLAMATION("'!'"),
    ELLIPSIS("'...'"),
    OPEN_PAREN("'('"),
    CLOSE_PAREN("')'"),
    OPEN_BRACKET("'['"),
    CLOSE_BRACKET("']'"),
    OPEN_BRACE("'{'"),
    CLOSE_BRACE("'}'"),
    OPEN_ANGLE("'<'"),
    CLOSE_ANGLE("'>'");

    private final String description;

    Token(String description) {
        this.description = description;
    }

    String description() {
        return description;
    }
}
