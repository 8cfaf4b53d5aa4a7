package dev.spirula.lower.builtin;

import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.Literals;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.module.Declaration;
import dev.spirula.spirv.module.SpirvModule;

/** The calls that stand for a constant of the module, such as a specialisation constant. */
final class SpirvConstants {
    private SpirvConstants() {}

    /** {@code __spirv_SpecConstant(id, default)}. A bool may be held in a byte, as either of the two. */
    static int specialized(BuiltinCall call) {
        Type type = call.type();
        SpirvModule spirv = call.out().spirv();
        int typeId = call.out().type(type);
        long bits = defaultBits(call);
        Declaration constant;
        if (type == IntType.I1) {
            constant = spirv.declare(bits == 0 ? Op.SpecConstantFalse : Op.SpecConstantTrue, typeId);
        } else if (type != call.type(1) && !(type instanceof IntType && call.type(1) == IntType.I1)) {
            throw call.refusal("needs a default of its own type");
        } else if (type.scalarBits() > Long.SIZE) {
            throw call.refusal("takes numbers of at most 64 bits");
        } else {
            constant = spirv.declare(Op.SpecConstant, typeId, Literals.of(type, bits));
        }
        return constant.decorate(Decoration.SpecId, call.literal(0)).intern();
    }

    private static long defaultBits(BuiltinCall call) {
        if (call.argument(1) instanceof IntConstant integer) {
            return integer.unsigned();
        } else if (call.argument(1) instanceof FloatConstant real) {
            return real.bits();
        }
        throw call.refusal("needs a constant number as its default");
    }

    /** If a member is computed, as a bool that is held in a byte is, then so is the whole. */
    static int composite(BuiltinCall call) {
        FunctionEmitter out = call.out();
        if (call.count() != call.type().memberCount()
                || !(call.type().isAggregate() || call.type().isVector())) {
            throw call.refusal("needs an argument for each member of " + call.type());
        }
        int[] members = call.ids();
        boolean constant = true;
        for (int i = 0; i < members.length; i++) {
            Type member = call.type().member(i);
            if (call.type(i) == IntType.I1 && member != IntType.I1 && member instanceof IntType) {
                members[i] = out.boolToInteger(member, members[i], 1);
            } else if (out.type(call.type(i)) != out.type(member)) {
                throw call.refusal("needs " + member + " as argument " + (i + 1));
            }
            constant &= !FunctionEmitter.isLocal(members[i]);
        }
        return constant
                ? out.spirv().constant(Op.SpecConstantComposite, out.type(call.type()), members)
                : call.result(Op.CompositeConstruct, members);
    }

    static int fromLiterals(BuiltinCall call, int opcode) {
        int[] literals = new int[call.count()];
        for (int i = 0; i < literals.length; i++) {
            literals[i] = call.literal(i);
        }
        return call.out().spirv().constant(opcode, call.out().type(call.type()), literals);
    }
}
