package dev.spirula.source.opencl;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.source.builtin.Suffixes;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;

/** The builtins that move single elements through a pointer, or ask about one. */
public final class Pointers {
    private Pointers() {}

    /** {@code vload} without a length. */
    public static Value loadElement(BuiltinCall call) {
        Value element = call.builder.gep(call.type, call.argument(1), call.argument(0));
        return call.builder.load(call.type, element, call.builder.layout().alignment(call.type));
    }

    public static Value storeElement(BuiltinCall call) {
        Value value = call.argument(0);
        Value element = call.builder.gep(value.type(), call.argument(2), call.argument(1));
        return call.builder.store(element, value, call.builder.layout().alignment(value.type()));
    }

    /** OpenCL's flags for local and global memory are SPIR-V's two bits, shifted down. */
    public static Value fenceFlags(BuiltinCall call) {
        Value semantics = call.apply(Op.GenericPtrMemSemantics, IntType.I32, call.argument(0));
        Value flags = call.builder.lshr(semantics, Integer.numberOfTrailingZeros(MemorySemantics.WorkgroupMemory));
        return call.builder.zextOrTrunc(flags, call.type);
    }

    /** Intel's instruction counts bytes, and only the name says how many elements are meant. */
    public static Value blockPrefetch(BuiltinCall call) {
        Type element = call.name.mangled().parameter(0).data();
        if (element == null) {
            throw call.refusal("must be mangled with the type that its pointer points to");
        }
        int bytes = Suffixes.length(call.name.key()) * element.scalarBits() / Byte.SIZE;
        return call.result(Op.SubgroupBlockPrefetchINTEL, call.argument(0), IntConstant.i32(bytes));
    }
}
