package dev.spirula.transform.launch;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.spirv.ClspvReflection;
import dev.spirula.spirv.Op;
import dev.spirula.target.BuiltInGlobals;
import dev.spirula.target.Target;
import dev.spirula.target.operation.SpirvBuilder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Answers the questions about the range that Vulkan's built-ins cannot. A host may cut a range into several dispatches,
 * or <em>regions</em>, so all that concerns the whole range is pushed. The module asks only for what some kernel reads.
 */
final class Geometry {
    private static final int VECTOR_BYTES = BuiltInGlobals.DIMENSIONS * Integer.BYTES;

    private final IrModule module;
    private final Target target;
    private final KernelInterface records;
    private final Type vector;

    /** The offset of each pushed vector, by the instruction that describes it. */
    private final SortedMap<Integer, Integer> pushed = new TreeMap<>();

    /** Whether the host sets the size of the work-groups. One such size then serves all entry points of a module. */
    private final boolean isSizeSpecialized;

    /** The specialization constants from here on are the three sizes, and the number of dimensions. */
    private int firstId;

    private boolean readsDimensions;

    Geometry(IrModule module, Target target, List<Launch> launches, KernelInterface records) {
        this.module = module;
        this.target = target;
        this.records = records;
        this.vector = module.types().vector(IntType.I32, BuiltInGlobals.DIMENSIONS);
        this.isSizeSpecialized = launches.stream().anyMatch(launch -> launch.requiredSize.isEmpty());
        module.definitions(function -> function.mayContain(Opcode.SPIRV))
                .forEach(function -> function.forEachInstruction(this::note));
        describe();
    }

    private void note(Instruction instruction) {
        if (instruction.isSpirv(Op.SpecConstant)) {
            firstId = Math.max(firstId, (int) instruction.immediate(0) + 1);
        } else if (isReplaced(instruction)) {
            int builtIn = instruction.spirv().operation().number();
            readsDimensions |= builtIn == BuiltIn.WorkDim;
            pushedFor(builtIn).forEach(needed -> pushed.put(needed, 0));
        }
    }

    private static List<Integer> pushedFor(int builtIn) {
        return switch (builtIn) {
            case BuiltIn.GlobalInvocationId -> List.of(ClspvReflection.PushConstantRegionOffset);
            case BuiltIn.WorkgroupId -> List.of(ClspvReflection.PushConstantRegionGroupOffset);
            case BuiltIn.GlobalOffset -> List.of(ClspvReflection.PushConstantGlobalOffset);
            case BuiltIn.GlobalSize -> List.of(ClspvReflection.PushConstantGlobalSize);
            case BuiltIn.NumWorkgroups -> List.of(ClspvReflection.PushConstantNumWorkgroups);
            case BuiltIn.EnqueuedWorkgroupSize, BuiltIn.NumEnqueuedSubgroups ->
                List.of(ClspvReflection.PushConstantEnqueuedLocalSize);
            case BuiltIn.GlobalLinearId ->
                List.of(
                        ClspvReflection.PushConstantRegionOffset,
                        ClspvReflection.PushConstantGlobalOffset,
                        ClspvReflection.PushConstantGlobalSize);
            default -> List.of();
        };
    }

    static boolean isReplaced(Instruction read) {
        if (read.opcode() != Opcode.SPIRV || read.spirv().operation().source() != SpirvOperation.Source.BUILT_IN) {
            return false;
        }
        int builtIn = read.spirv().operation().number();
        return builtIn == BuiltIn.WorkgroupSize
                || builtIn == BuiltIn.WorkDim
                || builtIn == BuiltIn.SubgroupSize
                || !pushedFor(builtIn).isEmpty();
    }

    private void describe() {
        int offset = 0;
        for (Map.Entry<Integer, Integer> entry : pushed.entrySet()) {
            entry.setValue(offset);
            records.add(entry.getKey(), offset, VECTOR_BYTES);
            offset += VECTOR_BYTES;
        }
        if (isSizeSpecialized) {
            records.add(ClspvReflection.SpecConstantWorkgroupSize, firstId, firstId + 1, firstId + 2);
        }
        if (readsDimensions) {
            records.add(ClspvReflection.SpecConstantWorkDim, dimensionsId());
        }
    }

    int pushedBytes() {
        return pushed.size() * VECTOR_BYTES;
    }

    private int dimensionsId() {
        return firstId + BuiltInGlobals.DIMENSIONS;
    }

    /** The first specialization constant that neither the program nor this class uses. */
    int firstFreeId() {
        return dimensionsId() + 1;
    }

    void replaceIn(Launch launch) {
        for (Function function : launch.functions) {
            Rewriter.rewrite(module, function, Geometry::isReplaced, (read, builder) -> {
                SpirvBuilder spirv = new SpirvBuilder(builder, target, read.title());
                Value answer = answer(read.spirv().operation().number(), launch, spirv);
                if (answer.type() != read.type()) {
                    throw spirv.refusal("reads " + read.type() + " from a built-in that is " + answer.type());
                }
                return answer;
            });
        }
    }

    private Value answer(int builtIn, Launch launch, SpirvBuilder spirv) {
        Builder builder = spirv.builder;
        return switch (builtIn) {
            case BuiltIn.GlobalInvocationId, BuiltIn.WorkgroupId ->
                builder.add(spirv.builtIn(builtIn, vector), readPushed(builtIn, launch, builder));
            case BuiltIn.WorkgroupSize -> groupSize(launch, spirv);
            case BuiltIn.WorkDim -> specialized(dimensionsId(), spirv);
            case BuiltIn.GlobalLinearId -> linearId(launch, spirv);
            case BuiltIn.SubgroupSize -> subgroupSize(launch, spirv);
            case BuiltIn.NumEnqueuedSubgroups -> {
                Value full = spirv.builtIn(BuiltIn.SubgroupMaxSize, IntType.I32);
                yield builder.binary(
                        Opcode.UDIV,
                        builder.add(product(readPushed(builtIn, launch, builder), builder), builder.add(full, -1)),
                        full);
            }
            default -> readPushed(builtIn, launch, builder);
        };
    }

    private Value readPushed(int builtIn, Launch launch, Builder builder) {
        int offset = Objects.requireNonNull(pushed.get(pushedFor(builtIn).getFirst()));
        return builder.load(vector, builder.addBytes(launch.pushConstants, offset), Integer.BYTES);
    }

    private Value groupSize(Launch launch, SpirvBuilder spirv) {
        if (!isSizeSpecialized) {
            return Constant.aggregate(
                    vector,
                    launch.requiredSize.stream().<Constant>map(IntConstant::i32).toList());
        }
        return spirv.builder.compose(
                vector,
                List.of(specialized(firstId, spirv), specialized(firstId + 1, spirv), specialized(firstId + 2, spirv)));
    }

    private static Value specialized(int id, SpirvBuilder spirv) {
        return spirv.emitAsGiven(Op.SpecConstant, IntType.I32, IntConstant.i32(id), IntConstant.i32(1));
    }

    private Value linearId(Launch launch, SpirvBuilder spirv) {
        Builder builder = spirv.builder;
        Value id = builder.sub(
                answer(BuiltIn.GlobalInvocationId, launch, spirv), readPushed(BuiltIn.GlobalOffset, launch, builder));
        Value size = readPushed(BuiltIn.GlobalSize, launch, builder);
        Value row = builder.add(builder.mul(builder.extract(id, 2), builder.extract(size, 1)), builder.extract(id, 1));
        return builder.add(builder.mul(row, builder.extract(size, 0)), builder.extract(id, 0));
    }

    /** Vulkan gives the size of a full sub-group, and OpenCL that of this one. Only the last can be smaller. */
    private Value subgroupSize(Launch launch, SpirvBuilder spirv) {
        Builder builder = spirv.builder;
        Value full = spirv.builtIn(BuiltIn.SubgroupMaxSize, IntType.I32);
        Value before = builder.mul(spirv.builtIn(BuiltIn.SubgroupId, IntType.I32), full);
        return builder.intrinsic(
                Intrinsic.UMIN, IntType.I32, full, builder.sub(product(groupSize(launch, spirv), builder), before));
    }

    private static Value product(Value sizes, Builder builder) {
        return builder.mul(
                builder.mul(builder.extract(sizes, 0), builder.extract(sizes, 1)), builder.extract(sizes, 2));
    }
}
