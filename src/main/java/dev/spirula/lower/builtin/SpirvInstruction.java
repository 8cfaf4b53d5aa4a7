package dev.spirula.lower.builtin;

import dev.spirula.spirv.Op;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Syntax;
import java.util.Objects;

/** A call whose arguments are the operands of one core instruction, in their order. */
final class SpirvInstruction {
    private SpirvInstruction() {}

    static Builtin row(String signature, int opcode) {
        return new Builtin(signature, call -> lower(call, opcode));
    }

    static int lower(BuiltinCall call, int opcode) {
        Syntax syntax = Objects.requireNonNull(Grammar.instruction(opcode));
        if (isStructural(syntax)) {
            throw call.refusal("names an instruction that a call cannot stand for");
        } else if (syntax.hasResultType() == call.type().isVoid()) {
            throw call.refusal(syntax.hasResultType() ? "must return a value" : "must return void");
        }
        int[] operands = GrammarOperands.of(call, syntax, index -> OperandTypes.id(call, opcode, index));
        if (!syntax.hasResultType()) {
            return call.statement(opcode, operands);
        }
        int id = OperandTypes.givesBools(opcode) ? call.truth(opcode, operands) : call.result(opcode, operands);
        String name = call.name().base();
        return ConversionBuiltins.decorate(call, id, Suffixes.saturates(name), Suffixes.rounding(name));
    }

    /** Whether the instruction declares something, or is part of the shape of a function. */
    private static boolean isStructural(Syntax syntax) {
        int opcode = syntax.opcode();
        return (opcode > Op.Nop && opcode <= Op.Variable)
                || (opcode >= Op.Decorate && opcode <= Op.GroupMemberDecorate)
                || (opcode >= Op.Phi && opcode <= Op.Unreachable)
                || syntax.hasResult() != syntax.hasResultType();
    }
}
