package dev.spirula.source;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.source.builtin.RowWords;
import dev.spirula.source.math.Libm;
import dev.spirula.source.opencl.Atomics;
import dev.spirula.source.opencl.BitFields;
import dev.spirula.source.opencl.DotProducts;
import dev.spirula.source.opencl.Enqueueing;
import dev.spirula.source.opencl.Groups;
import dev.spirula.source.opencl.Images;
import dev.spirula.source.opencl.MemoryOrders;
import dev.spirula.source.opencl.MotionEstimation;
import dev.spirula.source.opencl.Numbers;
import dev.spirula.source.opencl.Pointers;
import dev.spirula.source.spirv.FriendlyCalls;
import dev.spirula.source.spirv.SmallFloats;
import org.jspecify.annotations.Nullable;

/** The code for the builtins that become more than one operation, by the word that their rows name it with. */
final class Recipes {
    private Recipes() {}

    /** Builds the call's result. Returns null if the function turns out to be no builtin, and so is to be imported. */
    static @Nullable Value follow(RowWords row) {
        BuiltinCall call = row.call();
        return switch (row.words().getFirst()) {
            case "compare" ->
                Numbers.compare(call, Predicate.valueOf(row.words().get(1)));
            case "topBits" -> Numbers.topBits(call, row.operation(1));
            case "convert" -> Numbers.convert(call);
            case "brainFloat" ->
                Numbers.convertBrainFloat(call, row.operation(1).number());
            case "storeSineAndCosine" -> Numbers.storeSineAndCosine(call);
            case "bitField" -> new BitFields(call).build(row.operation(1).number());
            case "dot" -> new DotProducts(call, 0).sum();
            case "saturatedDot" -> new DotProducts(call, 0).saturatedSum();
            case "addedDot" -> call.builder.add(call.argument(0), new DotProducts(call, 1).sum());

            case "storeExponent" -> Libm.storeSecond(call, Intrinsic.FREXP, IntType.I32);
            case "storeWholePart" -> Libm.storeSecond(call, Intrinsic.MODF, call.type);
            case "storeBothOfSincos" -> Libm.storeBothOfSincos(call);
            case "storeInteger" -> Libm.storeInteger(call, row.operation(1));
            case "exponent" -> Libm.exponent(call);
            case "quietNan" -> Constant.real(call.type, Double.NaN);
            case "nextUp" -> Libm.next(call, Constant.real(call.type, Double.POSITIVE_INFINITY));
            case "nextDown" -> Libm.next(call, Constant.real(call.type, Double.NEGATIVE_INFINITY));
            case "nextToward" -> Libm.nextToward(call);

            case "loadElement" -> Pointers.loadElement(call);
            case "storeElement" -> Pointers.storeElement(call);
            case "fenceFlags" -> Pointers.fenceFlags(call);
            case "blockPrefetch" -> Pointers.blockPrefetch(call);

            case "barrier" -> new MemoryOrders(call).barrier(row.operation(1), row.scope(), row.number(2));
            case "fence" -> new MemoryOrders(call).fence(row.number(1));
            case "orderedFence" -> new MemoryOrders(call).orderedFence();
            case "relaxed" -> Atomics.relaxed(call, row.operation(1).number());
            case "ordered" -> Atomics.ordered(call, row.operation(1).number());
            case "compareExchange" -> Atomics.compareExchange(call);
            case "floatAtomic" ->
                Atomics.update(call, FriendlyCalls.operation(call).number(), call.arguments());

            case "broadcast" -> Groups.broadcast(call, row.scope());
            case "nonUniformBroadcast" -> Groups.nonUniformBroadcast(call);
            case "rotateByShuffle" -> Groups.rotateByShuffle(call);
            case "allEqualByLane" -> Groups.allEqualByLane(call);
            case "countVotes" -> Groups.countVotes(call, row.groupOperation());
            case "motionEstimation" -> MotionEstimation.build(call);

            case "sampleImage" -> new Images(call).sample();
            case "readImage" -> new Images(call).read();
            case "writeImage" -> new Images(call).write();
            case "imageSize" -> new Images(call).size(row.number(1));
            case "imageLayers" -> new Images(call).layers();
            case "imageDimensions" -> new Images(call).dimensions();
            case "imageEnumeration" ->
                call.builder.add(call.apply(row.operation(1), call.type, call.argument(0)), row.number(2));
            case "sampler" -> Images.sampler(call);

            case "range" -> Enqueueing.range(call, row.number(1));
            case "block" -> Enqueueing.block(call, row.operation(1).number(), row.number(2));

            case "instruction" -> FriendlyCalls.instruction(call);
            case "specConstant" -> FriendlyCalls.specConstant(call);
            case "specComposite" -> FriendlyCalls.specComposite(call);
            case "castSpace" -> FriendlyCalls.castSpace(call);
            case "matrixLength" -> FriendlyCalls.matrixLength(call);
            case "multiplyExtended" -> FriendlyCalls.multiplyExtended(call);
            case "notANumber" -> FriendlyCalls.notANumber(call);
            case "smallFloat" -> SmallFloats.convert(call);
            default -> throw new IllegalArgumentException("no such recipe: " + row.words());
        };
    }
}
