package dev.spirula.transform.expand;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.edit.Builder;
import dev.spirula.target.Target;

/** A call that is being expanded, and where its replacement goes. */
public record Site(Instruction call, Builder builder, Target target) {}
