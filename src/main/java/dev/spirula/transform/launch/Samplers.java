package dev.spirula.transform.launch;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.edit.Tracer;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.spirv.ClspvReflection;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.SamplerFilterMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Has the host bind the samplers that the program states as literals, which Vulkan lacks.
 *
 * <p>A sampler of Vulkan with unnormalized coordinates can read only one level of a plain image of one or two dimensions.
 * So a kernel that samples anything else has all its samplers bound as normalized, and divides the coordinates itself.
 */
final class Samplers {
    // The fields of a sampler's mask, which are those of OpenCL C's sampler_t.
    private static final int NORMALIZED = 0x1;
    private static final int NEAREST = 0x10;
    private static final int LINEAR = 0x20;

    // The operands of a sample.
    private static final int SAMPLER = 1;
    private static final int COORDINATES = 2;
    private static final int LEVEL = 3;

    private final IrModule module;
    private final KernelInterface records;

    /** The masks of the literals, by their binding in set 0. */
    private final List<Integer> literals = new ArrayList<>();

    Samplers(IrModule module, KernelInterface records) {
        this.module = module;
        this.records = records;
    }

    boolean hasLiterals() {
        return !literals.isEmpty();
    }

    void replaceIn(Launch launch) {
        boolean normalizes = launch.anyInstruction(Samplers::needsNormalized);
        Map<Parameter, Value> masks = new HashMap<>();
        for (Function function : launch.functions) {
            if (normalizes) {
                ValueMap<Value> traced = Tracer.traceAll(
                        function, Samplers::isSample, SAMPLER, sampler -> maskOf(sampler, launch, masks));
                Rewriter.rewrite(
                        module,
                        function,
                        Samplers::isSample,
                        (sample, builder) -> normalize(sample, Objects.requireNonNull(traced.get(sample)), builder));
            }
            Rewriter.rewrite(
                    module,
                    function,
                    literal -> literal.isSpirv(Op.ConstantSampler),
                    (literal, builder) -> bind(literal, maskOf(literal) | (normalizes ? NORMALIZED : 0), builder));
        }
    }

    private static boolean isSample(Instruction call) {
        return call.is(Intrinsic.SAMPLE_LEVEL) || call.is(Intrinsic.SAMPLE_GRADIENT);
    }

    private static boolean needsNormalized(Instruction call) {
        if (!isSample(call)) {
            return false;
        }
        ImageType image = new ImageType(call.operand(0).type());
        boolean readsFirstLevel =
                call.is(Intrinsic.SAMPLE_LEVEL) && call.operand(LEVEL) instanceof Constant level && level.isZero();
        return !readsFirstLevel || image.axes() > 2 || image.layerAxes() > 0;
    }

    /** The operands of {@code OpConstantSampler} are the addressing mode, whether it is normalized, and the filter. */
    private static int maskOf(Instruction literal) {
        return (int) (literal.immediate(0) << 1 | literal.immediate(1))
                | (literal.immediate(2) == SamplerFilterMode.Linear ? LINEAR : NEAREST);
    }

    private static Value maskOf(Value sampler, Launch launch, Map<Parameter, Value> masks) {
        if (sampler instanceof Instruction literal && literal.isSpirv(Op.ConstantSampler)) {
            return IntConstant.i32(maskOf(literal));
        } else if (sampler instanceof Parameter argument
                && launch.kernel.parameters().contains(argument)) {
            return masks.computeIfAbsent(
                    argument, key -> launch.askAbout(argument, ClspvReflection.NormalizedSamplerMaskPushConstant));
        }
        throw new InputException(
                "on Vulkan, it must be known which literal or which of the kernel's arguments this sampler is");
    }

    private Value bind(Instruction literal, int mask, Builder builder) {
        if (!literals.contains(mask)) {
            records.add(ClspvReflection.LiteralSampler, 0, literals.size(), mask);
            literals.add(mask);
        }
        int binding = literals.indexOf(mask);
        return HostResources.handle(module, builder, literal.type(), "sampler." + binding, 0, binding);
    }

    /** The nearest texel is read at its centre, so that the division cannot round into its neighbour. */
    private static Value normalize(Instruction sample, Value mask, Builder builder) {
        if (mask instanceof IntConstant known && (known.unsigned() & NORMALIZED) != 0) {
            return sample;
        }
        ImageType image = new ImageType(sample.operand(0).type());
        Value sizes = builder.intrinsic(
                Intrinsic.GET_DIMENSIONS,
                builder.types().scalarOrVector(IntType.I32, image.sizeCount()),
                sample.operand(0));
        Value isLinear = builder.compare(Predicate.NE, builder.and(mask, LINEAR), 0);
        Value isNormalized = builder.compare(Predicate.NE, builder.and(mask, NORMALIZED), 0);
        Value coordinates = sample.operand(COORDINATES);
        for (int axis = 0; axis < image.axes(); axis++) {
            Value stated = laneOf(coordinates, axis, builder);
            Value centre = builder.binary(
                    Opcode.FADD,
                    builder.intrinsic(Intrinsic.FLOOR, stated.type(), stated),
                    Constant.real(stated.type(), 0.5));
            Value size = builder.cast(Opcode.UI_TO_FP, laneOf(sizes, axis, builder), stated.type());
            Value lane = builder.select(
                    isNormalized, stated, builder.binary(Opcode.FDIV, builder.select(isLinear, stated, centre), size));
            coordinates = coordinates.type().isVector() ? builder.insert(coordinates, axis, lane) : lane;
        }
        sample.setOperand(COORDINATES, coordinates);
        return sample;
    }

    private static Value laneOf(Value value, int lane, Builder builder) {
        return value.type().isVector() ? builder.extract(value, lane) : value;
    }
}
