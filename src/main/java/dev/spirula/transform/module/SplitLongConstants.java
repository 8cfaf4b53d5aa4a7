package dev.spirula.transform.module;

import dev.spirula.ir.AggregateConstant;
import dev.spirula.ir.ArrayType;
import dev.spirula.ir.Constant;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.StructType;
import dev.spirula.ir.Type;
import dev.spirula.ir.Types;
import java.util.ArrayList;
import java.util.List;

/**
 * A SPIR-V instruction has at most 65,535 words, and so a constant has fewer members than that. A kernel's variable
 * whose initializer has a longer array gets a type with the same layout and shorter arrays:
 *
 * <pre>[70000 x i32]  becomes  { [4 x [16384 x i32]], [4464 x i32] }</pre>
 *
 * <p>SPV_INTEL_long_composites could spare this, but the Khronos validator rejects its long constants.
 */
public final class SplitLongConstants {
    /** The most members that a composite constant has room for, after its opcode, type and id. */
    static final int LONGEST = 65_532;

    /** The length of the arrays that a longer one is cut into. */
    static final int CHUNK = 16_384;

    private final Types types;

    private SplitLongConstants(Types types) {
        this.types = types;
    }

    public static void run(IrModule module) {
        SplitLongConstants splitter = new SplitLongConstants(module.types());
        for (GlobalVariable variable : module.variables()) {
            Constant initializer = variable.initializer();
            if (initializer != null && isTooLong(initializer)) {
                Constant split = splitter.split(initializer);
                variable.setValueType(split.type());
                variable.setInitializer(split);
            }
        }
    }

    static boolean isTooLong(Constant constant) {
        if (!(constant instanceof AggregateConstant)) {
            return false;
        }
        for (Constant member : constant.parts()) {
            if (isTooLong(member)) {
                return true;
            }
        }
        return constant.parts().size() > LONGEST;
    }

    private Constant split(Constant constant) {
        if (!constant.type().isAggregate()) {
            return constant;
        }
        Type type = split(constant.type());
        if (!(constant instanceof AggregateConstant)) {
            return Constant.zero(type);
        }
        List<Constant> members = new ArrayList<>();
        for (Constant member : constant.parts()) {
            members.add(split(member));
        }
        boolean chunked = constant.type() instanceof ArrayType && type instanceof StructType;
        return chunked ? inChunks(type, members) : Constant.aggregate(type, members);
    }

    private static Constant inChunks(Type type, List<Constant> elements) {
        Type chunksType = type.member(0);
        List<Constant> chunks = new ArrayList<>();
        for (int i = 0; i < chunksType.memberCount(); i++) {
            chunks.add(Constant.aggregate(chunksType.member(0), elements.subList(i * CHUNK, (i + 1) * CHUNK)));
        }
        Constant rest = Constant.aggregate(type.member(1), elements.subList(chunks.size() * CHUNK, elements.size()));
        return Constant.aggregate(type, List.of(Constant.aggregate(chunksType, chunks), rest));
    }

    private Type split(Type type) {
        if (type instanceof ArrayType array) {
            Type element = split(array.element());
            long length = array.memberCount();
            if (length <= LONGEST) {
                return types.array(element, length);
            }
            // The rest is never empty, as no SPIR-V array may be.
            long chunks = (length - 1) / CHUNK;
            Type rest = types.array(element, length - chunks * CHUNK);
            return types.struct(List.of(types.array(types.array(element, CHUNK), chunks), rest), false);
        }
        if (type instanceof StructType struct) {
            List<Type> members = new ArrayList<>();
            for (Type member : struct.members()) {
                members.add(split(member));
            }
            return types.struct(members, struct.isPacked());
        }
        return type;
    }
}
