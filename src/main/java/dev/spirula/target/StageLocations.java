package dev.spirula.target;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;

/** Counts the locations that the inputs and outputs of a Vulkan shader stage take. */
public final class StageLocations {
    /** A location holds four components of 32 bits. */
    public static final int COMPONENTS = 4;

    private StageLocations() {}

    /** How many locations a stage variable takes. Refuses a type that Vulkan cannot pass between stages. */
    public static int locations(GlobalVariable variable) {
        long count = locations(variable.valueType());
        if (count == 0 || count > Limits.LOCATIONS) {
            throw new InputException(
                    variable.position(),
                    "the stage variable '@" + variable.name()
                            + "' must hold numbers of 16, 32 or 64 bits, in vectors of"
                            + " up to four lanes and in at most " + Limits.LOCATIONS + " locations, not "
                            + variable.valueType());
        }
        return (int) count;
    }

    /** How many components a number or a vector takes. */
    public static int components(Type type) {
        return type.lanes() * Math.ceilDiv(type.scalarBits(), Integer.SIZE);
    }

    /** 0 if the type cannot pass between stages. Counts saturate just above the limit. */
    private static long locations(Type type) {
        if (type instanceof ArrayType array) {
            return capped(capped(array.memberCount()) * locations(array.element()));
        }
        if (Handles.columnCount(type) > 0) {
            return capped(Handles.columnCount(type)
                    * locations(((TargetType) type).typeParameters().getFirst()));
        }
        if (type instanceof StructType struct) {
            long sum = 0;
            for (Type member : struct.members()) {
                long count = locations(member);
                if (count == 0) {
                    return 0;
                }
                sum += count;
            }
            return capped(sum);
        }
        Type lane = type.scalar();
        boolean passes = Target.isCoreNumber(lane) && lane != IntType.I8 && type.lanes() <= COMPONENTS;
        return passes ? Math.ceilDiv(components(type), COMPONENTS) : 0;
    }

    private static long capped(long count) {
        return Math.min(count, Limits.LOCATIONS + 1);
    }
}
