package dev.spirula.spirv.module;

import dev.spirula.diagnostic.Limits;
import dev.spirula.spirv.Op;

/** Checks declarations against the universal limits of the SPIR-V specification. */
final class UniversalLimits {
    private final Globals globals;

    /** For each structure, how many structures deep it is. The validator does not look through arrays. */
    private final short[] depths;

    private int variables;

    UniversalLimits(Globals globals) {
        this.globals = globals;
        this.depths = new short[globals.count()];
    }

    /** Checks a declaration. Its dependencies came earlier. */
    void check(int id) {
        Global global = globals.get(id);
        switch (global.opcode()) {
            case Op.TypeStruct -> checkStruct(id, global);
            case Op.TypeFunction -> Limits.checkSpirv(global.operandCount() - 1, Limits.PARAMETERS, "parameters");
            case Op.Variable, Op.UntypedVariableKHR ->
                Limits.checkSpirv(++variables, Limits.GLOBAL_VARIABLES, "global variables");
            default -> {}
        }
    }

    private void checkStruct(int id, Global struct) {
        // A longer structure is split with SPV_INTEL_long_composites, or refused for its length.
        if (struct.instruction.words.length <= Limits.INSTRUCTION_WORDS) {
            Limits.checkSpirv(struct.operandCount(), Limits.STRUCT_MEMBERS, "members in a structure");
        }
        int deepest = 0;
        for (int member = 0; member < struct.operandCount(); member++) {
            deepest = Math.max(deepest, depths[Globals.indexOf(struct.operand(member))]);
        }
        Limits.checkSpirv(deepest + 1, Limits.STRUCT_NESTING, "levels of nested structures");
        depths[Globals.indexOf(id)] = (short) (deepest + 1);
    }
}
