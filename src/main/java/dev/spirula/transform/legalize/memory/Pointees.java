package dev.spirula.transform.legalize.memory;

import dev.spirula.ir.Function;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.legalize.CallShape;
import dev.spirula.transform.legalize.Context;
import dev.spirula.transform.legalize.LegalTypes;
import dev.spirula.transform.legalize.StorageTypes;
import java.util.ArrayList;
import java.util.List;

/** Gives the pointees of {@code byval}, {@code sret} and their kin their {@linkplain StorageTypes storage types}. */
public final class Pointees {
    private Pointees() {}

    public static void run(Context context, Function function) {
        function.setAttributes(retype(context, CallShape.of(function)).attributes());
        Rewriter.rewrite(
                context.module(),
                function,
                instruction ->
                        instruction.opcode() == Opcode.CALL && !areLegal(context.legal(), instruction.callAttributes()),
                (call, builder) -> retype(context, CallShape.of(call)).emitCall(call, call.copyOperands(), builder));
    }

    public static boolean areLegal(LegalTypes legal, AttributeList attributes) {
        for (int i = 0; i < attributes.parameters().size(); i++) {
            Type pointee = attributes.parameter(i).pointee();
            if (pointee != null && !legal.isLegalInMemory(pointee)) {
                return false;
            }
        }
        return true;
    }

    private static CallShape retype(Context context, CallShape signature) {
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
