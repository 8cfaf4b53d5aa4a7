package dev.spirula.transform.expand;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.InstructionFilter;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.target.NativeIntrinsics;
import dev.spirula.target.Target;
import dev.spirula.transform.expand.floats.ExactRemainder;
import dev.spirula.transform.expand.floats.FloatArithmetic;
import dev.spirula.transform.expand.floats.FloatConversions;
import dev.spirula.transform.expand.floats.ShaderFloats;
import org.jspecify.annotations.Nullable;

/**
 * Replaces each intrinsic that {@link NativeIntrinsics} does not accept with simpler code. It also replaces
 * {@code srem} under Vulkan, and an exact {@code frem} where OpenCL's {@code fmod} cannot serve. An expansion on legal
 * types has only legal types, so the type legaliser may run this step again.
 *
 * <pre>
 * %r = call i32 @llvm.ucmp(i8 %a, i8 %b)   becomes   select (%a u&lt; %b), -1, zext (%a u&gt; %b)
 * </pre>
 */
public final class ExpandIntrinsics {
    private ExpandIntrinsics() {}

    public static boolean mayHaveWork(Function function) {
        return function.mayContain(Opcode.INTRINSIC)
                || function.mayContain(Opcode.SREM)
                || function.mayContain(Opcode.FREM);
    }

    public static void run(IrModule module, Function function, Target target) {
        InstructionFilter foreign = instruction -> isForeign(instruction, target);

        // An expansion may call simpler intrinsics, which the next round expands.
        boolean changed;
        do {
            changed = Rewriter.rewrite(module, function, foreign, (call, builder) -> expand(call, builder, target));
        } while (changed);
    }

    /** Whether the lowering cannot take {@code instruction} as it is. */
    public static boolean isForeign(Instruction instruction, Target target) {
        return switch (instruction.opcode()) {
            case INTRINSIC ->
                !NativeIntrinsics.accepts(instruction, target) || LongVectorCalls.needsWork(instruction, target);
            case SREM -> target.runsOnVulkan() && Target.isCoreNumber(instruction.type());
            case FREM ->
                NativeIntrinsics.isExactRemainder(instruction) && !NativeIntrinsics.isFmod(instruction, target);
            default -> false;
        };
    }

    private static @Nullable Value expand(Instruction call, Builder builder, Target target) {
        if (call.opcode() == Opcode.SREM) {
            return signedRemainder(builder, call.operand(0), call.operand(1));
        }
        Site site = new Site(call, builder, target);
        if (call.opcode() == Opcode.FREM) {
            return new ExactRemainder(site).expand();
        }
        if (NativeIntrinsics.accepts(call, target)) {
            return LongVectorCalls.split(call, builder);
        }
        return switch (call.intrinsic().family()) {
            case INTEGERS -> new IntegerArithmetic(site).expand();
            case BITS -> new BitOperations(site).expand();
            case FLOATS -> new FloatArithmetic(site).expand();
            case CONVERSIONS -> new FloatConversions(site).expand();
            case VECTORS -> new VectorOperations(site).expand();
            case SHADING_FLOATS, GEOMETRY, DERIVATIVES -> new ShaderFloats(site).expand();
            case SHADING_INTEGERS -> new ShaderIntegers(site).expand();
            case COPIES -> new MemoryCopies(site).expand();
            case LANE_ACCESSES -> new LaneAccesses(site).expand();
            case HISTOGRAMS -> new Histograms(site).expand();
            case POINTERS, HINTS -> new Hints(site).expand();
            case TEXELS, SAMPLES -> new WholeTexels(site).expand();
            case DISCARDS -> terminate(builder);
            case RESOURCES, MESSAGES, IMAGE_SIZES, DETAIL_LEVELS ->
                throw new IllegalStateException(call.intrinsic() + " is always native");
        };
    }

    /** On a target that cannot demote an invocation to a helper, a discard ends the invocation. */
    private static @Nullable Value terminate(Builder builder) {
        Branches.away(builder, () -> {
            builder.intrinsic(Intrinsic.KILL, MarkerType.VOID);
            builder.emit(Opcode.UNREACHABLE, MarkerType.VOID, null);
        });
        return null;
    }

    /** Vulkan leaves OpSRem undefined for negative operands. */
    private static Value signedRemainder(Builder builder, Value dividend, Value divisor) {
        return builder.sub(dividend, builder.mul(builder.binary(Opcode.SDIV, dividend, divisor), divisor));
    }
}
