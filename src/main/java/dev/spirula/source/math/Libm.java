package dev.spirula.source.math;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.target.operation.SpirvOperations;
import java.util.List;

/** The recipes for those of C's math functions that are not just one of OpenCL's or LLVM's. */
public final class Libm {
    private Libm() {}

    /** {@code frexp} and {@code modf}, whose intrinsics return what C stores. */
    public static Value storeSecond(BuiltinCall call, Intrinsic intrinsic, Type second) {
        Value both = applyForTwo(call, intrinsic, second);
        store(call, 1, call.builder.extract(both, 1));
        return call.builder.extract(both, 0);
    }

    public static Value storeBothOfSincos(BuiltinCall call) {
        Value both = applyForTwo(call, Intrinsic.SINCOS, call.argument(0).type());
        store(call, 1, call.builder.extract(both, 0));
        return store(call, 2, call.builder.extract(both, 1));
    }

    private static Value applyForTwo(BuiltinCall call, Intrinsic intrinsic, Type second) {
        Value argument = call.argument(0);
        return call.apply(intrinsic, call.builder.types().struct(List.of(argument.type(), second), false), argument);
    }

    /** OpenCL's function stores to a variable of its own, since it does not take every kind of pointer. */
    public static Value storeInteger(BuiltinCall call, SpirvOperation function) {
        Value[] arguments = call.arguments();
        int last = arguments.length - 1;
        Value variable = call.builder.alloca(IntType.I32, Integer.BYTES);
        arguments[last] = variable;
        Value result = call.apply(function, call.type, arguments);
        store(call, last, call.builder.load(IntType.I32, variable, Integer.BYTES));
        return result;
    }

    private static Value store(BuiltinCall call, int argument, Value value) {
        return call.builder.store(
                call.argument(argument), value, call.builder.layout().alignment(value.type()));
    }

    /**
     * {@code ilogb} and {@code llogb}. The results for zero and NaN are the header's to choose, so a driver's would not
     * do. Both are the least integer, as in musl and in glibc on x86.
     */
    public static Value exponent(BuiltinCall call) {
        long least = -1L << (call.type.scalarBits() - 1);
        return new Reals(call.builder, Flags.NONE).exponent(call.argument(0), call.type, least);
    }

    public static Value next(BuiltinCall call, Value direction) {
        return call.apply(SpirvOperations.openCl(OpenClStd.nextafter), call.type, call.argument(0), direction);
    }

    /** The direction has more digits than the result, so it must not be rounded before it is compared. */
    public static Value nextToward(BuiltinCall call) {
        Builder builder = call.builder;
        Value goal = call.argument(1);
        Value start = builder.cast(Opcode.FP_EXT, call.argument(0), goal.type());
        Value infinity = builder.select(
                builder.compare(Predicate.F_OLT, start, goal),
                Constant.real(call.type, Double.POSITIVE_INFINITY),
                Constant.real(call.type, Double.NEGATIVE_INFINITY));
        Value differs = builder.compare(Predicate.F_ONE, start, goal);
        return next(call, builder.select(differs, infinity, builder.cast(Opcode.FP_TRUNC, goal, call.type)));
    }
}
