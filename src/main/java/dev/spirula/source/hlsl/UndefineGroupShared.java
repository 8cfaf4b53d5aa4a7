package dev.spirula.source.hlsl;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.target.Producer;

/**
 * Drops the zero that clang gives a {@code groupshared} variable. HLSL leaves it undefined, and filling it would cost a
 * barrier.
 *
 * <pre>
 * &#64;tile = addrspace(3) global [64 x i32] zeroinitializer   becomes   &#64;tile = addrspace(3) global [64 x i32] undef
 * </pre>
 */
public final class UndefineGroupShared {
    private UndefineGroupShared() {}

    public static void run(IrModule module) {
        if (!Producer.isClangHlsl(module)) {
            return;
        }
        for (GlobalVariable variable : module.variables()) {
            Constant initializer = variable.initializer();
            if (variable.type().addressSpace() == AddressSpace.WORKGROUP
                    && initializer != null
                    && initializer.isZero()) {
                variable.setInitializer(Constant.undef(variable.valueType()));
            }
        }
    }
}
