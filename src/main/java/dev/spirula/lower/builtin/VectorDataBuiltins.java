package dev.spirula.lower.builtin;

import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import org.jspecify.annotations.Nullable;

/** {@code vload} and {@code vstore} in all their forms. The length in the name repeats that of the data's type. */
final class VectorDataBuiltins {
    private VectorDataBuiltins() {}

    static @Nullable Builtin find(String name) {
        int rounding = Suffixes.rounding(name);
        return switch (Suffixes.withoutLength(Suffixes.withoutRounding(name))) {
            case "vload" -> new Builtin("X(kp)", VectorDataBuiltins::load);
            case "vload_half" -> loadHalves(OpenClStd.vload_halfn);
            case "vloada_half" -> loadHalves(OpenClStd.vloada_halfn);
            case "vstore" -> new Builtin("v(Xkp)", VectorDataBuiltins::store);
            case "vstore_half" -> storeHalves(OpenClStd.vstore_halfn, OpenClStd.vstore_halfn_r, rounding);
            case "vstorea_half" -> storeHalves(OpenClStd.vstorea_halfn, OpenClStd.vstorea_halfn_r, rounding);
            default -> null;
        };
    }

    private static int load(BuiltinCall call) {
        Type type = call.type();
        if (!type.isVector()) {
            return call.result(Op.Load, element(call, type, 1, 0));
        }
        return call.extended(OpenClStd.vloadn, call.id(0), call.pointerTo(type.scalar(), 1), type.lanes());
    }

    private static int store(BuiltinCall call) {
        Type type = call.type(0);
        if (!type.isVector()) {
            return call.statement(Op.Store, element(call, type, 2, 1), call.id(0));
        }
        return call.extended(OpenClStd.vstoren, call.id(0), call.id(1), call.pointerTo(type.scalar(), 2));
    }

    private static int element(BuiltinCall call, Type type, int pointer, int offset) {
        FunctionEmitter out = call.out();
        int pointerType = out.types().typedPointer(type, call.type(pointer).addressSpace());
        return out.code().value(Op.PtrAccessChain, pointerType, call.pointerTo(type, pointer), call.id(offset));
    }

    private static Builtin loadHalves(int vectorForm) {
        return new Builtin("F(kp)", call -> {
            int pointer = call.pointerTo(FloatType.HALF, 1);
            return call.type().isVector()
                    ? call.extended(vectorForm, call.id(0), pointer, call.type().lanes())
                    : call.extended(OpenClStd.vload_half, call.id(0), pointer);
        });
    }

    private static Builtin storeHalves(int vectorForm, int roundedVectorForm, int rounding) {
        return new Builtin("v(Fkp)", call -> {
            boolean vector = call.type(0).isVector();
            int pointer = call.pointerTo(FloatType.HALF, 2);
            return rounding == Suffixes.DEFAULT_ROUNDING
                    ? call.extended(vector ? vectorForm : OpenClStd.vstore_half, call.id(0), call.id(1), pointer)
                    : call.extended(
                            vector ? roundedVectorForm : OpenClStd.vstore_half_r,
                            call.id(0),
                            call.id(1),
                            pointer,
                            rounding);
        });
    }
}
