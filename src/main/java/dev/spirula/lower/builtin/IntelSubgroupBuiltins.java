package dev.spirula.lower.builtin;

import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The shuffles and block transfers of {@code cl_intel_subgroups} and the extensions that build on it. */
final class IntelSubgroupBuiltins {
    private static final String PREFIX = "intel_sub_group_";

    private IntelSubgroupBuiltins() {}

    static @Nullable Builtin find(String name, FunctionType type) {
        if (!name.startsWith(PREFIX)) {
            return null;
        }
        boolean image = !type.parameters().isEmpty() && type.parameters().getFirst() instanceof TargetType;
        String rest = name.substring(PREFIX.length());
        return switch (withoutType(rest)) {
            case "shuffle" -> SpirvInstruction.row("T(Tk)", Op.SubgroupShuffleINTEL);
            case "shuffle_xor" -> SpirvInstruction.row("T(Tk)", Op.SubgroupShuffleXorINTEL);
            case "shuffle_up" -> SpirvInstruction.row("T(TTk)", Op.SubgroupShuffleUpINTEL);
            case "shuffle_down" -> SpirvInstruction.row("T(TTk)", Op.SubgroupShuffleDownINTEL);
            case "block_read" ->
                image
                        ? SpirvInstruction.row("X(hX)", Op.SubgroupImageBlockReadINTEL)
                        : SpirvInstruction.row("X(p)", Op.SubgroupBlockReadINTEL);
            case "block_write" ->
                image
                        ? SpirvInstruction.row("v(hXX)", Op.SubgroupImageBlockWriteINTEL)
                        : SpirvInstruction.row("v(pX)", Op.SubgroupBlockWriteINTEL);
            case "block_prefetch" -> prefetch(rest);
            case "media_block_read" ->
                new Builtin("X(Xkkh)", call -> call.result(Op.SubgroupImageMediaBlockReadINTEL, imageFirst(call)));
            case "media_block_write" ->
                new Builtin("v(XkkXh)", call -> call.statement(Op.SubgroupImageMediaBlockWriteINTEL, imageFirst(call)));
            // The char and short extensions repeat the broadcasts, reductions and scans under this prefix.
            default -> GroupBuiltins.find("sub_group_" + rest);
        };
    }

    /** {@code name} without an ending such as {@code _us4}, which repeats the type of the data. */
    private static String withoutType(String name) {
        String bare = Suffixes.withoutLength(name);
        int end = Math.max(0, bare.lastIndexOf('_'));
        return switch (bare.substring(end)) {
            case "_uc", "_us", "_ui", "_ul" -> bare.substring(0, end);
            default -> bare;
        };
    }

    /** The instruction counts bytes, and only the name says how many elements are meant. */
    private static Builtin prefetch(String name) {
        String length = Suffixes.length(name);
        int count = length.isEmpty() ? 1 : Integer.parseInt(length);
        return new Builtin("v(p)", call -> {
            int bytes = count * call.pointee(0).scalarBits() / Byte.SIZE;
            return call.statement(
                    Op.SubgroupBlockPrefetchINTEL, call.id(0), call.out().i32(bytes));
        });
    }

    private static int[] imageFirst(BuiltinCall call) {
        int[] ids = call.ids();
        return new Words()
                .add(ids[ids.length - 1])
                .addAll(Arrays.copyOf(ids, ids.length - 1))
                .toArray();
    }
}
