package dev.spirula.transform.module;

import dev.spirula.ir.Addresses;
import dev.spirula.ir.Attachments;
import dev.spirula.ir.Constant;
import dev.spirula.ir.DecorationNodes;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Intrinsic;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.Rewriter;
import dev.spirula.ir.Value;
import dev.spirula.spirv.Decoration;
import dev.spirula.target.Target;
import java.util.List;

/** Turns {@code __attribute__((annotate))} on globals and local variables into UserSemantic decorations. */
final class Annotations {
    private Annotations() {}

    /** Each entry is a structure that begins with the global and its text. */
    static void applyToGlobals(List<Constant> entries, Target target) {
        for (Constant entry : entries) {
            if (entry.parts().size() >= 2 && Addresses.withoutCasts(entry.member(0)) instanceof GlobalValue global) {
                global.setAttachments(annotated(global.attachments(), entry.member(1), global.position(), target));
            }
        }
    }

    /** Also drops the annotating calls, which would keep their strings in the module. */
    static void applyToLocals(IrModule module, Target target) {
        for (Function function : module.definitions()) {
            Rewriter.rewrite(module, function, Annotations::isAnnotation, (call, builder) -> {
                if (call.is(Intrinsic.VAR_ANNOTATION)
                        && Addresses.withoutCasts(call.operand(0)) instanceof Instruction variable
                        && variable.opcode() == Opcode.ALLOCA) {
                    variable.setAttachments(
                            annotated(variable.attachments(), call.operand(1), call.position(), target));
                }
                return call.type().isVoid() ? null : call.operand(0);
            });
        }
    }

    private static boolean isAnnotation(Instruction call) {
        return call.is(Intrinsic.VAR_ANNOTATION) || call.is(Intrinsic.PTR_ANNOTATION) || call.is(Intrinsic.ANNOTATION);
    }

    /** An annotation means nothing to a driver, so it is not worth a higher version than the target's. */
    private static Attachments annotated(Attachments attachments, Value string, int position, Target target) {
        String text = Addresses.text(string);
        return text != null && target.environment().allowsDecoration(Decoration.UserSemantic)
                ? DecorationNodes.add(attachments, DecorationNodes.of(position, Decoration.UserSemantic, text))
                : attachments;
    }
}
