package dev.spirula.transform.legalize.memory;

import dev.spirula.ir.Function;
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

/**
 * Replaces the types in {@code byval}, {@code sret} and the like with their {@linkplain StorageTypes storage types}.
 *
 * <pre>
 * ptr byval([2 x i24]) %p   becomes   ptr byval([2 x i32]) align 4 %p
 * </pre>
 */
public final class Pointees {
    private Pointees() {}

    public static void run(Context context, Function function) {
        function.setAttributes(retype(context, CallShape.of(function)).attributes());
        context.rewrite(
                function,
                (legal, call) -> call.opcode() == Opcode.CALL && !areLegal(legal, call.callAttributes()),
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
        List<Attributes> parameters = new ArrayList<>(signature.attributes().parameters());
        parameters.replaceAll(parameter -> retype(context, parameter));
        return signature.withParameterAttributes(parameters);
    }

    private static Attributes retype(Context context, Attributes parameter) {
        Type pointee = parameter.pointee();
        if (pointee == null || context.legal().isLegalInMemory(pointee)) {
            return parameter;
        }
        Attributes retyped = parameter.withPointee(context.storage().of(pointee));
        return parameter.alignment() != 0
                ? retyped
                : retyped.withAlignment(context.layout().alignment(pointee));
    }
}
