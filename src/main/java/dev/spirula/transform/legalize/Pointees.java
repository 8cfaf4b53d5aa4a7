package dev.spirula.transform.legalize;

import dev.spirula.ir.AttributeList;
import dev.spirula.ir.Attributes;
import dev.spirula.ir.Function;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.Rewriter;
import dev.spirula.ir.Type;
import java.util.ArrayList;
import java.util.List;

/** Gives the pointees of {@code byval}, {@code sret} and their kin their {@linkplain StorageTypes storage types}. */
final class Pointees {
    private Pointees() {}

    static void run(Context context, Function function) {
        function.setAttributes(retype(context, Signature.of(function)).attributes());
        Rewriter.rewrite(
                context.module(),
                function,
                instruction ->
                        instruction.opcode() == Opcode.CALL && !areLegal(context.legal(), instruction.callAttributes()),
                (call, builder) -> retype(context, Signature.of(call)).emitCall(call, call.copyOperands(), builder));
    }

    static boolean areLegal(LegalTypes legal, AttributeList attributes) {
        for (int i = 0; i < attributes.parameters().size(); i++) {
            Type pointee = attributes.parameter(i).pointee();
            if (pointee != null && !legal.isLegalInMemory(pointee)) {
                return false;
            }
        }
        return true;
    }

    private static Signature retype(Context context, Signature signature) {
        List<Attributes> parameters = new ArrayList<>();
        for (Attributes parameter : signature.attributes().parameters()) {
            parameters.add(retype(context, parameter));
        }
        return signature.withParameterAttributes(parameters);
    }

    private static Attributes retype(Context context, Attributes parameter) {
        Type pointee = parameter.pointee();
        if (pointee == null || context.legal().isLegalInMemory(pointee)) {
            return parameter;
        }
        Type stored = context.storage().of(pointee);
        Attributes retyped = parameter.withPointee(stored);
        return parameter.alignment() != 0
                ? retyped
                : retyped.withAlignment(context.layout().alignment(pointee));
    }
}
