package dev.spirula.transform.legalize.memory;

import dev.spirula.ir.Function;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.legalize.CallShape;
import dev.spirula.transform.legalize.Context;
import dev.spirula.transform.legalize.LegalTypes;
import dev.spirula.transform.legalize.StorageTypes;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps the size and the layout of each kernel argument, which the host passes as bytes. An argument that is illegal in
 * memory arrives as its {@linkplain StorageTypes storage type}. If that is an aggregate, it arrives by value in a
 * structure, as does any array, since OpenCL cannot pass arrays.
 *
 * <pre>
 * kernel @k(i24 %a, [2 x i32] %b)   becomes   kernel @k(i32 %a, ptr byval({ [2 x i32] }) %b)
 * </pre>
 */
public final class KernelArguments {
    private final Context context;

    private KernelArguments(Context context) {
        this.context = context;
    }

    public static void run(Context context, Function function) {
        if (needsWork(context.legal(), function)) {
            KernelArguments pass = new KernelArguments(context);
            CallShape signature = pass.convert(CallShape.of(function));
            function.entry().instructions().addAll(0, signature.applyTo(context.module(), function, pass::receive));
        }
    }

    public static boolean needsWork(LegalTypes legal, Function function) {
        if (function.isKernel() && !function.isDeclaration()) {
            for (Type parameter : function.signature().parameters()) {
                if (!legal.isLegalAccess(parameter) || parameter instanceof ArrayType) {
                    return true;
                }
            }
        }
        return false;
    }

    private CallShape convert(CallShape signature) {
        CallShape converted = signature.mapTypes(context.types(), this::passedType);
        List<Attributes> attributes = new ArrayList<>();
        for (Type parameter : signature.type().parameters()) {
            attributes.add(
                    isPassedInMemory(parameter)
                            ? byValue(parameter)
                            : converted.attributes().parameter(attributes.size()));
        }
        return converted.withParameterAttributes(attributes);
    }

    private boolean isPassedInMemory(Type type) {
        return type instanceof ArrayType
                || (!context.legal().isLegalAccess(type)
                        && context.storage().of(type).isAggregate());
    }

    private Type passedType(Type type) {
        if (isPassedInMemory(type)) {
            return context.types().pointer(context.layout().allocaSpace());
        }
        return context.legal().isLegalAccess(type) ? type : context.storage().of(type);
    }

    private Attributes byValue(Type type) {
        Type stored = context.storage().ofVariable(type);
        return Attributes.NONE
                .with(Attribute.BY_VALUE)
                .withPointee(
                        stored instanceof StructType ? stored : context.types().struct(List.of(stored), false))
                .withAlignment(context.layout().alignment(type));
    }

    private Value receive(Parameter old, Parameter received, Builder builder) {
        Type type = old.type();
        if (isPassedInMemory(type)) {
            return builder.load(type, received, context.layout().alignment(type));
        }
        if (received.type().scalar() == type.scalar()) {
            return builder.bitcast(received, type);
        }
        BitQueue bits = new BitQueue(builder);
        bits.put(received);
        return bits.take(type);
    }
}
