package dev.spirula.spirv.module;

import java.util.List;

/**
 * A function that is ready to be copied into a module.
 *
 * @param id its module-level id
 * @param position its place in the input
 * @param hasBody false for a declaration
 * @param localCount its local ids run from 1 to this
 * @param uses the module-level ids that it uses, each with the position of its first use
 * @param needs the features that it uses
 * @param code its instructions, in parts
 */
record FinishedFunction(
        int id,
        int position,
        boolean hasBody,
        int localCount,
        Uses uses,
        Needs needs,
        List<Relocatable> code,
        Relocatable decorations,
        Relocatable names) {}
