package dev.spirula.transform.intrinsic;

import dev.spirula.ir.Builder;
import dev.spirula.ir.Instruction;
import dev.spirula.target.Target;

/** A call that is being expanded, and where its replacement goes. */
record Site(Instruction call, Builder builder, Target target) {}
