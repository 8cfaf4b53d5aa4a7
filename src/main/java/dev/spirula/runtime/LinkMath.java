package dev.spirula.runtime;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.FloatFreedom;
import dev.spirula.target.LibraryMath;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Replaces each operation that {@link LibraryMath} names by a call of the runtime library for each lane. Types narrower
 * than float are computed in float.
 *
 * <pre>
 * call half @llvm.sin(half %x)   becomes   fptrunc (call float @spirula_sin_float(fpext %x))
 * </pre>
 */
public final class LinkMath {
    private final IrModule module;

    /** Whether subnormals are left to the device, which may flush them. */
    private final boolean followsDevice;

    /** By the name of their type. Each is opened on first use. */
    private final Map<String, RuntimeLibrary> libraries = new HashMap<>();

    private LinkMath(IrModule module, Target target) {
        this.module = module;
        this.followsDevice = target.hasKernelsOnVulkan();
    }

    public static void run(IrModule module, Target target) {
        LinkMath pass = new LinkMath(module, target);
        for (Function function : module.definitions(LinkMath::mayHaveWork)) {
            FloatFreedom freedom = new FloatFreedom(function);
            Rewriter.rewrite(
                    module,
                    function,
                    operation -> LibraryMath.functionFor(operation, freedom, target) != null,
                    (operation, builder) -> pass.replace(
                            operation,
                            Objects.requireNonNull(LibraryMath.functionFor(operation, freedom, target)),
                            builder));
        }
    }

    private static boolean mayHaveWork(Function function) {
        return function.mayContain(Opcode.INTRINSIC) || function.mayContain(Opcode.SPIRV);
    }

    /** A function with two results returns them as a vector. An intrinsic returns both, and OpenCL stores the second. */
    private Value replace(Instruction operation, String name, Builder builder) {
        Type type = operation.operand(0).type();
        Function function = link(name, type.scalar(), operation.position());
        List<Value> results = new ArrayList<>();
        for (int lane = 0; lane < type.lanes(); lane++) {
            Value result = callOnLane(function, operation, lane, builder);
            results.add(followsDevice && name.equals("fma") ? asDeviceWould(result, builder) : result);
        }
        if (!function.signature().result().isVector()) {
            return gathered(results, type, builder);
        }
        Value first = gathered(members(results, 0, builder), type, builder);
        List<Value> seconds = members(results, 1, builder);
        if (operation.opcode() == Opcode.INTRINSIC) {
            return builder.compose(operation.type(), List.of(first, gathered(seconds, type, builder)));
        }
        Value integers = gathered(seconds, builder.types().withScalar(type, IntType.I32), builder);
        builder.store(operation.operand(function.parameters().size()), integers, Integer.BYTES);
        return first;
    }

    /**
     * The library computes fma in integers. Passing a subnormal result through a subtraction flushes it just where the device
     * flushes a product, so that {@code fma(x, y, -(x * y))} is the product's error on any device.
     */
    private static Value asDeviceWould(Value result, Builder builder) {
        Type type = result.type();
        Type integer = builder.types().bitsOf(type);
        long leastNormal = 1L << ((FloatType) type).fractionBits();
        long sign = -1L << (type.scalarBits() - 1);
        Value bits = builder.bitcast(result, integer);
        Value raised = builder.binary(Opcode.OR, bits, leastNormal);
        Value lowered = builder.binary(
                Opcode.FSUB, builder.bitcast(raised, type), builder.bitcast(builder.and(raised, -leastNormal), type));
        Value isSubnormal = builder.compare(Predicate.ULT, builder.add(builder.and(bits, ~sign), -1), leastNormal - 1);
        return builder.select(isSubnormal, lowered, result);
    }

    private Function link(String name, Type real, int position) {
        String format = real == FloatType.DOUBLE ? "double" : "float";
        String variant = name.equals("fma") && real.scalarBits() < Float.SIZE ? "fma_to_odd" : name;
        return libraries
                .computeIfAbsent(format, unused -> new RuntimeLibrary(module, "math-" + format))
                .link("spirula_" + variant + "_" + format, position);
    }

    private static Value callOnLane(Function function, Instruction operation, int lane, Builder builder) {
        List<Type> parameters = function.signature().parameters();
        Value[] arguments = new Value[parameters.size()];
        for (int i = 0; i < arguments.length; i++) {
            Value operand = operation.operand(i);
            Value scalar = operand.type().isVector() ? builder.extract(operand, lane) : operand;
            arguments[i] = builder.cast(Opcode.FP_EXT, scalar, parameters.get(i));
        }
        return builder.call(function, arguments);
    }

    private static List<Value> members(List<Value> vectors, int index, Builder builder) {
        List<Value> members = new ArrayList<>();
        for (Value vector : vectors) {
            members.add(builder.extract(vector, index));
        }
        return members;
    }

    /** Converts each of {@code lanes} from the library's type, and makes a {@code type} of them. */
    private static Value gathered(List<Value> lanes, Type type, Builder builder) {
        Opcode conversion = type.holdsFloats() ? Opcode.FP_TRUNC : Opcode.FP_TO_SI;
        List<Value> converted = new ArrayList<>();
        for (Value lane : lanes) {
            converted.add(builder.cast(conversion, lane, type.scalar()));
        }
        return type.isVector() ? builder.compose(type, converted) : converted.getFirst();
    }
}
