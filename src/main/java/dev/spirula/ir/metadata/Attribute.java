package dev.spirula.ir.metadata;

/** The keyword attributes that can affect a SPIR-V module. The readers check and drop the others. */
public enum Attribute {
    ALIGN("align"),
    ALWAYS_INLINE("alwaysinline"),
    BY_REFERENCE("byref"),
    BY_VALUE("byval"),
    CONVERGENT("convergent"),
    DEREFERENCEABLE("dereferenceable"),
    ELEMENT_TYPE("elementtype"),
    NO_ALIAS("noalias"),
    NO_BUILTIN("nobuiltin"),
    /** Also stands for {@code captures(none)}. */
    NO_CAPTURE("nocapture"),
    NO_INLINE("noinline"),
    NO_RETURN("noreturn"),
    OPTIMIZE_NONE("optnone"),
    /** On a function, also stands for {@code memory(none)}. */
    READ_NONE("readnone"),
    /** On a function, also stands for a {@code memory} attribute that reads and never writes. */
    READ_ONLY("readonly"),
    SIGN_EXTEND("signext"),
    STRUCT_RETURN("sret"),
    ZERO_EXTEND("zeroext");

    private final String keyword;

    Attribute(String keyword) {
        this.keyword = keyword;
    }

    public String keyword() {
        return keyword;
    }
}
