package dev.spirula.ir;

/** A test that picks out instructions. */
@FunctionalInterface
public interface InstructionFilter {
    boolean matches(Instruction instruction);
}
