package dev.spirula.ir.operation;

import dev.spirula.ir.constant.IntConstant;

/**
 * What an operation does. Each comment lists the operands and then, after a semicolon, the {@link Detail}. Exception
 * handling has no opcode, because the readers refuse it. They read {@code indirectbr} as a switch.
 */
public enum Opcode {
    /** Nothing, or the result. */
    RET("ret", Group.TERMINATOR),
    /** The target; or a condition, the target if true and the target if false. */
    BR("br", Group.TERMINATOR),
    /** The selector, the default target, then an {@link IntConstant} and a target for each case. */
    SWITCH("switch", Group.TERMINATOR),
    UNREACHABLE("unreachable", Group.TERMINATOR),

    ADD("add", Group.INTEGER_BINARY),
    SUB("sub", Group.INTEGER_BINARY),
    MUL("mul", Group.INTEGER_BINARY),
    UDIV("udiv", Group.INTEGER_BINARY),
    SDIV("sdiv", Group.INTEGER_BINARY),
    UREM("urem", Group.INTEGER_BINARY),
    SREM("srem", Group.INTEGER_BINARY),
    SHL("shl", Group.INTEGER_BINARY),
    LSHR("lshr", Group.INTEGER_BINARY),
    ASHR("ashr", Group.INTEGER_BINARY),
    AND("and", Group.INTEGER_BINARY),
    OR("or", Group.INTEGER_BINARY),
    XOR("xor", Group.INTEGER_BINARY),

    FADD("fadd", Group.FLOAT_BINARY),
    FSUB("fsub", Group.FLOAT_BINARY),
    FMUL("fmul", Group.FLOAT_BINARY),
    FDIV("fdiv", Group.FLOAT_BINARY),
    FREM("frem", Group.FLOAT_BINARY),

    TRUNC("trunc", Group.CAST),
    ZEXT("zext", Group.CAST),
    SEXT("sext", Group.CAST),
    FP_TRUNC("fptrunc", Group.CAST),
    FP_EXT("fpext", Group.CAST),
    FP_TO_UI("fptoui", Group.CAST),
    FP_TO_SI("fptosi", Group.CAST),
    UI_TO_FP("uitofp", Group.CAST),
    SI_TO_FP("sitofp", Group.CAST),
    /** Also stands for {@code ptrtoaddr}: a SPIR-V pointer is only an address. */
    PTR_TO_INT("ptrtoint", Group.CAST),
    INT_TO_PTR("inttoptr", Group.CAST),
    BITCAST("bitcast", Group.CAST),
    ADDRSPACE_CAST("addrspacecast", Group.CAST),

    /** The number of elements; {@link Detail.Allocation}. */
    ALLOCA("alloca", Group.MEMORY),
    /** The pointer; {@link AccessMode}. */
    LOAD("load", Group.MEMORY),
    /** The pointer, then the value, unlike in text; {@link AccessMode}. */
    STORE("store", Group.MEMORY),
    /** The pointer and the value; {@link AccessMode}. */
    ATOMIC_RMW("atomicrmw", Group.MEMORY),
    /** The pointer, the expected value and the new one; {@link AccessMode}. */
    CMPXCHG("cmpxchg", Group.MEMORY),
    /** Nothing; {@link AccessMode}. */
    FENCE("fence", Group.MEMORY),
    /** The base, then the indices; {@link Detail.SourceType}. */
    GEP("getelementptr", Group.OTHER),

    FNEG("fneg", Group.OTHER),
    /** Both sides; {@link Predicate}. */
    ICMP("icmp", Group.OTHER),
    /** Both sides; {@link Predicate}. */
    FCMP("fcmp", Group.OTHER),
    /** The condition, the value if true and the value if false. */
    SELECT("select", Group.OTHER),
    FREEZE("freeze", Group.OTHER),
    /** A value and a predecessor for each incoming edge; a predecessor with several edges may be repeated. */
    PHI("phi", Group.OTHER),

    /** The vector and the index. */
    EXTRACT_ELEMENT("extractelement", Group.OTHER),
    /** The vector, the lane and the index. */
    INSERT_ELEMENT("insertelement", Group.OTHER),
    /** Two vectors; {@link Detail.Indices}. */
    SHUFFLE("shufflevector", Group.OTHER),
    /** The aggregate; {@link Detail.Indices}. */
    EXTRACT_VALUE("extractvalue", Group.OTHER),
    /** The aggregate and the member; {@link Detail.Indices}. */
    INSERT_VALUE("insertvalue", Group.OTHER),

    /** The arguments, the callee, and a token if {@link Flags#CONVERGENCE_TOKEN}; {@link Detail.Call}. */
    CALL("call", Group.CALL),
    /** The arguments, and a token if {@link Flags#CONVERGENCE_TOKEN}; {@link Detail.IntrinsicCall}. */
    INTRINSIC("call", Group.CALL),
    /** The operands of one SPIR-V instruction, and a token if {@link Flags#CONVERGENCE_TOKEN}; {@link Detail.Spirv}. */
    SPIRV("call", Group.CALL),
    /** The argument list. */
    VA_ARG("va_arg", Group.MEMORY);

    /** Opcodes that most code treats alike. */
    public enum Group {
        TERMINATOR,
        INTEGER_BINARY,
        FLOAT_BINARY,
        CAST,
        MEMORY,
        CALL,
        OTHER
    }

    private final String keyword;
    private final Group group;

    Opcode(String keyword, Group group) {
        this.keyword = keyword;
        this.group = group;
    }

    public String keyword() {
        return keyword;
    }

    public Group group() {
        return group;
    }

    public boolean isTerminator() {
        return group == Group.TERMINATOR;
    }

    public boolean isBinary() {
        return group == Group.INTEGER_BINARY || group == Group.FLOAT_BINARY;
    }

    public boolean isCast() {
        return group == Group.CAST;
    }

    public boolean isCall() {
        return group == Group.CALL;
    }
}
