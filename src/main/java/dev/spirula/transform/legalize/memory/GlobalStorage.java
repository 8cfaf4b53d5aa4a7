package dev.spirula.transform.legalize.memory;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Flavor;
import dev.spirula.target.Target;
import dev.spirula.transform.legalize.Context;
import dev.spirula.transform.legalize.StorageTypes;

/**
 * Gives each global variable its {@linkplain StorageTypes storage type}, and an initializer with the same bytes.
 *
 * <pre>
 * &#64;v = global i24 7   becomes   &#64;v = global i32 7, align 4
 * </pre>
 */
public final class GlobalStorage {
    /** The array length by which AMD's tools recognise shared memory whose size is set at launch. */
    private static final long AMD_DYNAMIC_LENGTH = 0xFFFF_FFFFL;

    private GlobalStorage() {}

    public static void run(Context context, Target target) {
        Refusals refusals = new Refusals();
        for (GlobalVariable variable : context.module().variables()) {
            Constant initializer = variable.initializer();
            boolean needsWork = !context.legal().isLegalInMemory(variable.valueType())
                    || (initializer != null && initializer.isSymbolic());
            if (needsWork && !hasHostLayout(variable, target)) {
                try {
                    retype(variable, context, target);
                } catch (InputException e) {
                    refusals.add(e.orAt(variable.position()));
                }
            }
        }
        refusals.throwIfAny();
    }

    /** Whether the variable is part of a shader's interface, whose type the host relies on. */
    private static boolean hasHostLayout(GlobalVariable variable, Target target) {
        int space = variable.type().addressSpace();
        return switch (space) {
            case AddressSpace.INPUT,
                    AddressSpace.OUTPUT,
                    AddressSpace.STORAGE_BUFFER,
                    AddressSpace.UNIFORM,
                    AddressSpace.PUSH_CONSTANT -> target.isLogical(space);
            default -> false;
        };
    }

    private static void retype(GlobalVariable variable, Context context, Target target) {
        Type type = variable.valueType();
        Type stored = isAmdDynamicSharedMemory(variable, target)
                ? context.types().array(context.storage().ofVariable(type.member(0)), AMD_DYNAMIC_LENGTH)
                : context.storage().ofVariable(type);
        if (stored != type && variable.alignment() == 0) {
            variable.setAlignment(context.layout().alignment(type));
        }
        variable.setValueType(stored);
        Constant initializer = variable.initializer();
        if (initializer instanceof UndefConstant) {
            variable.setInitializer(Constant.undef(stored));
        } else if (initializer != null) {
            boolean blank = initializer.isZero() || context.layout().allocSize(type) == 0;
            variable.setInitializer(blank ? Constant.zero(stored) : new StorageConstants(context).convert(initializer));
        }
    }

    private static boolean isAmdDynamicSharedMemory(GlobalVariable variable, Target target) {
        return target.flavor() == Flavor.AMD
                && variable.type().addressSpace() == AddressSpace.WORKGROUP
                && variable.valueType() instanceof ArrayType array
                && array.memberCount() == 0;
    }
}
