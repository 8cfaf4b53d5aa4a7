package dev.spirula.transform.normalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.target.Target;
import dev.spirula.target.operation.SpirvBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns {@code __attribute__((annotate))} into the decorations that its {@linkplain AnnotationText text} spells out, or
 * else into UserSemantic on a variable. One special text becomes OpFPGARegALTERA.
 */
final class SourceAnnotations {
    private static final String FPGA_REGISTER = "__builtin_intel_fpga_reg";

    private final IrModule module;
    private final Target target;

    SourceAnnotations(IrModule module, Target target) {
        this.module = module;
        this.target = target;
    }

    /** Each entry is a structure that begins with the global and its text. */
    void applyToGlobals(List<Constant> entries) {
        for (Constant entry : entries) {
            if (entry.parts().size() >= 2 && Addresses.withoutCasts(entry.member(0)) instanceof GlobalValue global) {
                global.setAttachments(annotated(global.attachments(), entry.member(1), global.position()));
            }
        }
    }

    /** Also drops the annotating calls, which would keep their strings in the module. */
    void applyToLocals() {
        for (Function function : module.definitions(SourceAnnotations::mayAnnotate)) {
            Rewriter.rewrite(module, function, SourceAnnotations::isAnnotation, this::apply);
        }
    }

    private static boolean mayAnnotate(Function function) {
        return function.mayCall(Intrinsic.VAR_ANNOTATION)
                || function.mayCall(Intrinsic.PTR_ANNOTATION)
                || function.mayCall(Intrinsic.ANNOTATION);
    }

    private static boolean isAnnotation(Instruction call) {
        return call.is(Intrinsic.VAR_ANNOTATION) || call.is(Intrinsic.PTR_ANNOTATION) || call.is(Intrinsic.ANNOTATION);
    }

    private @Nullable Value apply(Instruction call, Builder builder) {
        Value subject = call.operand(0);
        if (call.is(Intrinsic.VAR_ANNOTATION)) {
            if (Addresses.withoutCasts(subject) instanceof Instruction variable && variable.opcode() == Opcode.ALLOCA) {
                variable.setAttachments(annotated(variable.attachments(), call.operand(1), call.position()));
            }
            return null;
        }
        String text = call.argumentCount() > 1 ? Addresses.text(call.operand(1)) : null;
        if (FPGA_REGISTER.equals(text) && target.environment().allowsInstruction(Op.FPGARegALTERA)) {
            return new SpirvBuilder(builder, target, FPGA_REGISTER).emit(Op.FPGARegALTERA, call.type(), subject);
        }
        if (text == null || !call.is(Intrinsic.PTR_ANNOTATION)) {
            return subject;
        }
        List<MetadataNode> decorations = AnnotationText.decorations(text, target.environment(), call.position());
        return DecorationNodes.decoratedCopy(subject, IntType.I8, decorations, builder);
    }

    /** Drivers ignore UserSemantic, so it is left out rather than raise the SPIR-V version. */
    private Attachments annotated(Attachments attachments, Value string, int position) {
        String text = Addresses.text(string);
        if (text == null) {
            return attachments;
        }
        List<MetadataNode> decorations = AnnotationText.decorations(text, target.environment(), position);
        if (decorations.isEmpty() && target.environment().allowsDecoration(Decoration.UserSemantic)) {
            decorations = List.of(DecorationNodes.of(position, Decoration.UserSemantic, text));
        }
        return DecorationNodes.addAll(attachments, decorations);
    }
}
