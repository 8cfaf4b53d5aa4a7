package dev.spirula.lower.builtin;

import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Grammar;
import dev.spirula.spirv.Syntax;
import java.util.Objects;

/** A call whose arguments are the operands of one core instruction, in their order. */
final class SpirvInstruction {
    private SpirvInstruction() {}

    static Builtin row(String signature, int opcode) {
        return new Builtin(signature, call -> lower(call, opcode));
    }

    static int lower(BuiltinCall call, int opcode) {
        Syntax syntax = Objects.requireNonNull(Grammar.instruction(opcode));
        if (OperandTypes.isStructural(syntax)) {
            throw call.refusal("names an instruction that a call cannot stand for");
        } else if (syntax.hasResultType() == call.type().isVoid()) {
            throw call.refusal(syntax.hasResultType() ? "must return a value" : "must return void");
        }
        int[] operands = GrammarOperands.of(call, syntax, index -> OperandTypes.id(call, opcode, index));
        if (!syntax.hasResultType()) {
            return call.statement(opcode, operands);
        }
        int id = OperandTypes.givesBools(opcode) ? call.truth(opcode, operands) : call.result(opcode, operands);
        decorate(call, id);
        return id;
    }

    private static void decorate(BuiltinCall call, int id) {
        String name = call.name().base();
        int rounding = Rounding.of(name);
        if (Rounding.strip(name).endsWith("_sat")) {
            call.out().code().decorate(id, Decoration.SaturatedConversion);
        }
        if (rounding != Rounding.DEFAULT) {
            call.out().code().decorate(id, Decoration.FPRoundingMode, rounding);
        }
    }
}
