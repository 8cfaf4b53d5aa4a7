package dev.spirula.source.spirv;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.mangling.MangledName;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Scope;
import dev.spirula.target.Target;
import dev.spirula.transform.expand.atomic.ExpandAtomics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites the atomic builtins that need a branch. A compare-exchange is left taking the expected value and returning
 * the old one, as integers. Float arithmetic that no allowed extension has becomes {@code atomicrmw}, and so later a
 * loop. Needs dominators to come first.
 *
 * <pre>
 * atomic_compare_exchange_weak(%p, %e, %v)   becomes   %old = atomic_compare_exchange_weak(%p, *%e, %v)
 *                                                      if (%old != *%e) *%e = %old
 * </pre>
 */
public final class ExpandAtomicCalls {
    /** OpenCL C's {@code memory_scope_all_svm_devices}. */
    private static final int ALL_DEVICES = 3;

    private static final int ORDERINGS = MemorySemantics.Acquire
            | MemorySemantics.Release
            | MemorySemantics.AcquireRelease
            | MemorySemantics.SequentiallyConsistent;

    /** Which argument is the value, in each spelling of an update. */
    private static final int OPENCL_VALUE = 1;

    private static final int SPIRV_VALUE = 3;

    private ExpandAtomicCalls() {}

    public static void run(IrModule module, Target target, Workers workers) {
        Map<Function, Rewriter.Rule> rules = new HashMap<>();
        for (Function function : module.functions()) {
            if (function.name().contains("atomic_") || function.name().contains("__spirv_Atomic")) {
                Rewriter.Rule rule = prepare(module, function, target);
                if (rule != null) {
                    rules.put(function, rule);
                }
            }
        }
        if (!rules.isEmpty()) {
            Rewriter.Rule byCallee = (call, builder) ->
                    Objects.requireNonNull(rules.get(call.calledFunction())).rewrite(call, builder);
            workers.forEach(
                    module.definitions(),
                    function -> Rewriter.rewrite(
                            module, function, call -> rules.containsKey(call.calledFunction()), byCallee));
        }
    }

    /**
     * The rule for the calls of {@code function}, if they need one. A signature that is amiss is left for the lowering.
     */
    private static Rewriter.@Nullable Rule prepare(IrModule module, Function function, Target target) {
        String name = builtinName(module, function).replace("_explicit", "");
        return switch (name) {
            case "atomic_compare_exchange_strong", "atomic_compare_exchange_weak" -> passByValue(module, function);
            case "atomic_fetch_add" -> fromOpenCl(function, AtomicOperation.FADD, target);
            case "atomic_fetch_sub" -> fromOpenCl(function, AtomicOperation.FSUB, target);
            case "atomic_fetch_min" -> fromOpenCl(function, AtomicOperation.FMIN, target);
            case "atomic_fetch_max" -> fromOpenCl(function, AtomicOperation.FMAX, target);
            case "__spirv_AtomicFAddEXT" -> fromSpirv(function, AtomicOperation.FADD, target);
            case "__spirv_AtomicFMinEXT" -> fromSpirv(function, AtomicOperation.FMIN, target);
            case "__spirv_AtomicFMaxEXT" -> fromSpirv(function, AtomicOperation.FMAX, target);
            default -> null;
        };
    }

    /** The name in the source of a declared function; empty for a definition, which is never a builtin. */
    private static String builtinName(IrModule module, Function function) {
        if (!function.isDeclaration()) {
            return "";
        }
        MangledName name = MangledName.parse(function.name(), module.types());
        return name.isReserved() || name.isOpenClOverload() ? name.base() : "";
    }

    private static Rewriter.@Nullable Rule passByValue(IrModule module, Function function) {
        List<Type> parameters = new ArrayList<>(function.signature().parameters());
        if (parameters.size() < 3
                || !(parameters.get(1) instanceof PointerType)
                || parameters.get(2).scalarBits() == 0
                || !(function.signature().result() instanceof IntType)) {
            return null;
        }
        Type bits = module.types().bitsOf(parameters.get(2));
        parameters.set(1, bits);
        parameters.set(2, bits);
        function.setSignature(module.types().function(bits, parameters, false));
        function.setAttributes(AttributeList.NONE);
        return (call, builder) -> compareExchange(call, function, builder);
    }

    /** After a success the expected value may be visible to others, so only a failure may write to it. */
    private static Value compareExchange(Instruction call, Function byValue, Builder builder) {
        Type bits = byValue.signature().result();
        long alignment = builder.layout().alignment(bits);
        Value[] arguments = Arrays.copyOf(call.copyOperands(), call.argumentCount());
        arguments[1] = builder.load(bits, call.operand(1), alignment);
        arguments[2] = builder.bitcast(call.operand(2), bits);
        Value old = builder.callLike(call, byValue, arguments);
        Value success = builder.compare(Predicate.EQ, old, arguments[1]);
        Branches.when(builder, builder.not(success), () -> builder.store(call.operand(1), old, alignment));
        return builder.zextOrTrunc(success, call.type());
    }

    /** The pointer and the value, and then perhaps an order and a scope. */
    private static Rewriter.@Nullable Rule fromOpenCl(Function function, AtomicOperation operation, Target target) {
        if (!needsLoop(function, OPENCL_VALUE, operation, target)) {
            return null;
        }
        return (call, builder) -> {
            boolean relaxed =
                    call.argumentCount() > 2 && call.operand(2) instanceof IntConstant order && order.isZero();
            boolean onDevice = call.argumentCount() < 4 || isKnownOtherThan(call.operand(3), ALL_DEVICES);
            return modify(call, OPENCL_VALUE, access(call, operation, relaxed, onDevice), builder);
        };
    }

    /** The pointer, the scope, the semantics and the value. */
    private static Rewriter.@Nullable Rule fromSpirv(Function function, AtomicOperation operation, Target target) {
        if (!needsLoop(function, SPIRV_VALUE, operation, target)) {
            return null;
        }
        return (call, builder) -> {
            boolean relaxed =
                    call.operand(2) instanceof IntConstant semantics && (semantics.unsigned() & ORDERINGS) == 0;
            boolean onDevice = isKnownOtherThan(call.operand(1), Scope.CrossDevice);
            return modify(call, SPIRV_VALUE, access(call, operation, relaxed, onDevice), builder);
        };
    }

    private static Value modify(Instruction call, int value, AccessMode access, Builder builder) {
        return builder.emit(Opcode.ATOMIC_RMW, call.type(), access, call.operand(0), call.operand(value));
    }

    private static boolean needsLoop(Function function, int value, AtomicOperation operation, Target target) {
        List<Type> parameters = function.signature().parameters();
        return function.signature().result() instanceof FloatType type
                && parameters.size() > value
                && parameters.get(value) == type
                && parameters.getFirst() instanceof PointerType
                && !ExpandAtomics.allowsFloatOperation(operation, type, target);
    }

    private static boolean isKnownOtherThan(Value value, int number) {
        return value instanceof IntConstant known && known.unsigned() != number;
    }

    /** A stronger order and a wider scope are always right. */
    private static AccessMode access(Instruction call, AtomicOperation operation, boolean relaxed, boolean onDevice) {
        return new AccessMode(
                call.type().scalarBits() / Byte.SIZE,
                relaxed ? Ordering.MONOTONIC : Ordering.SEQUENTIALLY_CONSISTENT,
                Ordering.NOT_ATOMIC,
                onDevice ? "device" : "",
                operation);
    }
}
