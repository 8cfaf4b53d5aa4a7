package dev.spirula.transform.normalize;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes each call of a known function direct, with that function's signature, as SPIR-V requires. Values keep their
 * bits, a missing argument is zero, and a surplus one is dropped. If the target has function pointers, a mismatched
 * call of a definition becomes indirect instead, and the driver's calling convention decides.
 *
 * <pre>
 * call i32 @f(float %x)   for   i32 @f(i32, i8)   becomes   call i32 @f(i32 bitcast %x, i8 0)
 * </pre>
 */
public final class AdaptCalls {
    private AdaptCalls() {}

    public static void run(IrModule module, Function function, Target target) {
        Rewriter.rewrite(
                module,
                function,
                AdaptCalls::isMismatched,
                (call, builder) -> target.hasFunctionPointers() && isReinterpreting(call)
                        ? makeIndirect(call, builder)
                        : adapt(call, builder));
    }

    private static boolean isReinterpreting(Instruction call) {
        Function callee = (Function) Addresses.withoutCasts(call.callee());
        FunctionType own = call.call().signature();
        return !callee.isDeclaration()
                && callee.signature() != own
                && !callee.signature().isVariadic()
                && !own.isVariadic();
    }

    /** The freeze only hides from later steps which function is called. */
    private static Value makeIndirect(Instruction call, Builder builder) {
        call.setOperand(call.argumentCount(), builder.freeze(call.callee()));
        return call;
    }

    public static boolean isMismatched(Instruction call) {
        return call.opcode() == Opcode.CALL
                && Addresses.withoutCasts(call.callee()) instanceof Function callee
                && (call.calledFunction() == null
                        || callee.signature() != call.call().signature());
    }

    private static @Nullable Value adapt(Instruction call, Builder builder) {
        Function callee = (Function) Addresses.withoutCasts(call.callee());
        List<Type> parameters = callee.signature().parameters();
        int count = Math.max(parameters.size(), callee.signature().isVariadic() ? call.argumentCount() : 0);
        Value[] arguments = Arrays.copyOf(call.copyOperands(), count);
        for (int i = 0; i < parameters.size(); i++) {
            Type type = parameters.get(i);
            boolean signed = call.callAttributes().parameter(i).has(Attribute.SIGN_EXTEND);
            arguments[i] =
                    i < call.argumentCount() ? convert(builder, arguments[i], type, signed) : Constant.zero(type);
        }
        Value result = builder.callLike(call, callee, arguments);
        if (call.type().isVoid()) {
            return null;
        }
        boolean signed = callee.attributes().result().has(Attribute.SIGN_EXTEND);
        return result.type().isVoid() ? Constant.zero(call.type()) : convert(builder, result, call.type(), signed);
    }

    /** The same bits as another type. */
    static Value convert(Builder builder, Value value, Type type, boolean signed) {
        Type from = value.type();
        if (from == type) {
            return value;
        }
        if (from instanceof PointerType && type instanceof PointerType) {
            return builder.cast(Opcode.ADDRSPACE_CAST, value, type);
        }
        if (isPlainBits(from) && isPlainBits(type)) {
            Value bits = builder.cast(
                    from.holdsPointers() ? Opcode.PTR_TO_INT : Opcode.BITCAST, value, integerFor(builder, from));
            Type wanted = integerFor(builder, type);
            Value resized = signed ? builder.sextOrTrunc(bits, wanted) : builder.zextOrTrunc(bits, wanted);
            return builder.cast(type.holdsPointers() ? Opcode.INT_TO_PTR : Opcode.BITCAST, resized, type);
        }
        if (from instanceof TargetType || type instanceof TargetType || !from.isSized() || !type.isSized()) {
            throw new InputException("a call passes " + from + " where its callee has " + type);
        }
        return throughMemory(builder, value, type);
    }

    private static boolean isPlainBits(Type type) {
        return type instanceof PointerType || type.scalarBits() > 0;
    }

    private static Type integerFor(Builder builder, Type type) {
        return builder.types().integer(builder.layout().bits(type));
    }

    private static Value throughMemory(Builder builder, Value value, Type type) {
        DataLayout layout = builder.layout();
        long alignment = Math.max(layout.alignment(value.type()), layout.alignment(type));
        Value slot = builder.alloca(
                layout.allocSize(type) > layout.allocSize(value.type()) ? type : value.type(), alignment);
        builder.store(slot, value, alignment);
        return builder.load(type, slot, alignment);
    }
}
