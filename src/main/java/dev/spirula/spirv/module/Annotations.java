package dev.spirula.spirv.module;

import dev.spirula.diagnostic.Limits;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.OperandKind;

/** Makes names and decorations, each with the opcode that the grammar and the environment call for. */
final class Annotations {
    /** A longer name is cut, not refused. At three bytes a character or fewer, the rest fits in an instruction. */
    private static final int MAX_NAME_LENGTH = Limits.INSTRUCTION_WORDS;

    private static final OperandKind DECORATION = OperandKind.named("Decoration");

    private Annotations() {}

    static Statement name(int target, String name) {
        String fitting = name.length() > MAX_NAME_LENGTH ? name.substring(0, MAX_NAME_LENGTH) : name;
        return Statement.of(Words.ofString(fitting), Op.Name, target);
    }

    static Statement decoration(Environment environment, int target, int decoration, int[] operands) {
        int opcode = choose(environment, decoration, Op.Decorate, Op.DecorateId, Op.DecorateString);
        return Statement.of(operands, opcode, target, decoration);
    }

    static Statement memberDecoration(Environment environment, int target, int member, int decoration, int[] operands) {
        int opcode =
                choose(environment, decoration, Op.MemberDecorate, Op.MemberDecorateIdEXT, Op.MemberDecorateString);
        return Statement.of(operands, opcode, target, member, decoration);
    }

    private static int choose(Environment environment, int decoration, int plain, int withIds, int withStrings) {
        Enumerant enumerant = DECORATION.enumerant(decoration);
        if (enumerant == null) {
            return plain;
        }
        if (enumerant.takesIds()) {
            return withIds;
        }
        return enumerant.takesOnlyStrings() && environment.version().atLeast(Version.V1_4) ? withStrings : plain;
    }
}
