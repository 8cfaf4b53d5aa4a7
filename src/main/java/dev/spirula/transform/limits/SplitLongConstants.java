package dev.spirula.transform.limits;

import dev.spirula.ir.IrModule;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.List;

/**
 * Gives a kernel's {@linkplain LongArrays long array} a type with the same layout and shorter arrays:
 *
 * <pre>[70000 x i32]  becomes  { [4 x [16384 x i32]], [4464 x i32] }</pre>
 *
 * <p>SPV_INTEL_long_composites could spare this, but the Khronos validator rejects its long constants.
 */
public final class SplitLongConstants extends LongArrays {
    private SplitLongConstants(Types types) {
        super(types);
    }

    public static void run(IrModule module) {
        new SplitLongConstants(module.types()).cutVariables(module);
    }

    @Override
    Type cutType(Type element, long length) {
        // SPIR-V has no empty arrays, so the rest has at least one element.
        long rows = (length - 1) / ROW;
        Type rest = types.array(element, length - rows * ROW);
        return types.struct(List.of(types.array(types.array(element, ROW), rows), rest), false);
    }

    @Override
    Constant cutElements(Type cut, List<Constant> elements) {
        int inRest = (int) cut.member(1).memberCount();
        Constant rest = Constant.aggregate(cut.member(1), elements.subList(elements.size() - inRest, elements.size()));
        return Constant.aggregate(cut, List.of(inRows(cut.member(0), elements), rest));
    }
}
