package dev.spirula.ir.operation;

/**
 * One SPIR-V instruction, as an operation of the IR. A builtin that LLVM has no instruction or intrinsic for becomes one.
 *
 * @param number the opcode, the number within the extended set, or the number of the built-in
 * @param name as SPIR-V friendly IR spells it after {@code __spirv_}, such as {@code IsNan} or {@code ocl_sin}
 */
public record SpirvOperation(Source source, int number, String name, Signature signature, Kind kind) {
    public enum Source {
        CORE,
        OPENCL_STD,
        /** The load of a built-in variable, which the lowering declares. */
        BUILT_IN
    }

    /** What the operation does, as far as transforms need to know. */
    public enum Kind {
        /** Computes each lane of its result from the same lane of its operands, and has no effect. */
        LANE_ARITHMETIC,
        /** Computes its result from whole operands, and has no effect. */
        PURE,
        /** Computes each lane from the same lane in several invocations. */
        GROUP_ARITHMETIC,
        /** Moves a value between invocations without looking at it. */
        GROUP_MOVE,
        /** Depends on how a value differs in the neighbouring pixels. */
        DERIVATIVE,
        /** Reads a value that the driver gives the invocation. */
        INPUT,
        /** Stands for a constant of the module. */
        CONSTANT,
        /** May read or write memory, and may depend on which invocations run it together. */
        EFFECT
    }

    public boolean isCore(int opcode) {
        return source == Source.CORE && number == opcode;
    }

    public boolean isOpenCl(int instruction) {
        return source == Source.OPENCL_STD && number == instruction;
    }

    /** Whether this is an atomic access or a barrier. */
    public boolean ordersMemory() {
        return source == Source.CORE
                && (name.startsWith("Atomic") || name.equals("ControlBarrier") || name.equals("MemoryBarrier"));
    }

    /** Whether the first operand points to a ray query. */
    public boolean usesRayQuery() {
        return source == Source.CORE && name.startsWith("RayQuery");
    }

    /** Whether this loads or stores a cooperative matrix, through the pointer that is its first operand. */
    public boolean movesMatrix() {
        return name.equals("CooperativeMatrixLoadKHR") || name.equals("CooperativeMatrixStoreKHR");
    }

    /** Whether the operation may be repeated on pieces of its vectors. */
    public boolean isLaneWise() {
        return isArithmetic() || kind == Kind.GROUP_MOVE;
    }

    public boolean isArithmetic() {
        return kind == Kind.LANE_ARITHMETIC || kind == Kind.GROUP_ARITHMETIC;
    }

    /** Whether the operation touches no memory, and gives the same result whichever invocations run it together. */
    public boolean isSelfContained() {
        return kind == Kind.LANE_ARITHMETIC || kind == Kind.PURE || kind == Kind.INPUT || kind == Kind.CONSTANT;
    }
}
