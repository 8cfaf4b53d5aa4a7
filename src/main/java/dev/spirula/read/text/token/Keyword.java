package dev.spirula.read.text.token;

import java.util.Locale;

/** The words that shape the grammar, each spelled as its name in lower case. {@link Word} knows all the others. */
public enum Keyword {
    /** Any word that is not listed here, and any token that is not a word. */
    OTHER,

    // The top level
    TARGET,
    TRIPLE,
    DATALAYOUT,
    SOURCE_FILENAME,
    MODULE,
    ASM,
    TYPE,
    OPAQUE,
    DEFINE,
    DECLARE,
    ATTRIBUTES,
    DISTINCT,
    USELISTORDER,
    USELISTORDER_BB,

    // Globals
    GLOBAL,
    CONSTANT,
    ALIAS,
    IFUNC,
    DSO_LOCAL,
    DSO_PREEMPTABLE,
    DEFAULT,
    HIDDEN,
    PROTECTED,
    DLLIMPORT,
    DLLEXPORT,
    THREAD_LOCAL,
    UNNAMED_ADDR,
    LOCAL_UNNAMED_ADDR,
    EXTERNALLY_INITIALIZED,
    SECTION,
    PARTITION,
    CODE_MODEL,
    COMDAT,
    GC,
    PREFIX,
    PROLOGUE,
    PERSONALITY,
    PREFALIGN,
    NO_SANITIZE_ADDRESS,
    NO_SANITIZE_HWADDRESS,
    SANITIZE_ADDRESS_DYNINIT,
    SANITIZE_MEMTAG,
    CC,
    RISCV_VLS_CC,

    // Types
    PTR,
    ADDRSPACE,
    X,
    VSCALE,

    // Constants
    TRUE,
    FALSE,
    NULL,
    NONE,
    UNDEF,
    POISON,
    ZEROINITIALIZER,
    C,
    SPLAT,
    INRANGE,
    DSO_LOCAL_EQUIVALENT,
    NO_CFI,
    BLOCKADDRESS,
    INDIRECTBR,

    // Instructions
    TO,
    ALIGN,
    ATOMIC,
    VOLATILE,
    WEAK,
    SYNCSCOPE,
    ELEMENTWISE,
    INALLOCA,
    SWIFTERROR,
    TAIL,
    MUSTTAIL,
    NOTAIL,
    SIDEEFFECT,
    ALIGNSTACK,
    INTELDIALECT,
    UNWIND,
    INVOKE,
    LANDINGPAD,
    CLEANUP,
    CATCH,
    FILTER,
    RESUME,

    // Attributes
    MEMORY,
    READ,
    WRITE,
    READWRITE,
    CAPTURES,
    DENORMAL_FPENV,
    RANGE;

    String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }
}
