package dev.spirula.lower.builtin;

import dev.spirula.ir.type.IntType;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.SpaceCast;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import org.jspecify.annotations.Nullable;

/** The functions that ask where a generic pointer points. */
final class AddressSpaceBuiltins {
    private AddressSpaceBuiltins() {}

    static @Nullable Builtin find(String name) {
        return switch (name) {
            case "__to_global", "__to_local", "__to_private", "to_global", "to_local", "to_private" ->
                new Builtin("p(p)", AddressSpaceBuiltins::cast);
            case "get_fence" -> new Builtin("k(p)", AddressSpaceBuiltins::fenceFlags);
            default -> null;
        };
    }

    static int cast(BuiltinCall call) {
        return SpaceCast.explicit(call.out(), call.instruction(), call.argument(0));
    }

    /** OpenCL's flags for local and global memory are SPIR-V's two bits, shifted down. */
    private static int fenceFlags(BuiltinCall call) {
        FunctionEmitter out = call.out();
        int semantics = out.value(Op.GenericPtrMemSemantics, IntType.I32, call.id(0));
        int shift = Integer.numberOfTrailingZeros(MemorySemantics.WorkgroupMemory);
        int flags = out.value(Op.ShiftRightLogical, IntType.I32, semantics, out.i32(shift));
        return out.resize(flags, IntType.I32, call.type());
    }
}
