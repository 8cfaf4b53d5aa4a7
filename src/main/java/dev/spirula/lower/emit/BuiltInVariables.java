package dev.spirula.lower.emit;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.LinkageType;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.module.Declaration;
import dev.spirula.target.BuiltInGlobals;
import java.util.Objects;

/** Reads the input variables that tell an invocation who it is. Each is declared once, however it is reached. */
public final class BuiltInVariables {
    static final int DIMENSIONS = 3;
    static final int MASK_WORDS = 4;

    private BuiltInVariables() {}

    /** All of any built-in, converted to {@code result} if that has wider or narrower integers. */
    public static int whole(FunctionEmitter out, int builtIn, Type result) {
        Type type = typeOf(out.module(), builtIn, result);
        return out.resize(load(out, builtIn, type), type, result);
    }

    /** One dimension of a built-in that has three. Any other dimension has size 1 and index 0, as in OpenCL C. */
    public static int component(FunctionEmitter out, int builtIn, Value dimension, Type result) {
        if (isMask(builtIn)) {
            int mask = load(out, builtIn, out.irTypes().vector(IntType.I32, MASK_WORDS));
            int word = out.value(Op.VectorExtractDynamic, IntType.I32, mask, out.id(dimension));
            return out.resize(word, IntType.I32, result);
        }
        int outside = isSize(builtIn) ? 1 : 0;
        Type lane = laneType(out.module(), builtIn);
        Type vector = out.irTypes().vector(lane, DIMENSIONS);
        if (dimension instanceof IntConstant constant) {
            if (Long.compareUnsigned(constant.unsigned(), DIMENSIONS) >= 0) {
                return out.integer(result, outside);
            }
            int value = out.value(Op.CompositeExtract, lane, load(out, builtIn, vector), (int) constant.unsigned());
            return out.resize(value, lane, result);
        }
        Type indexType = dimension.type();
        int inside = out.value(Op.ULessThan, IntType.I1, out.id(dimension), out.integer(indexType, DIMENSIONS));
        int index = out.value(Op.Select, indexType, inside, out.id(dimension), out.integer(indexType, 0));
        int value = out.value(Op.VectorExtractDynamic, lane, load(out, builtIn, vector), index);
        return out.value(Op.Select, result, inside, out.resize(value, lane, result), out.integer(result, outside));
    }

    /** The whole of a built-in of type {@code type}. */
    private static int load(FunctionEmitter out, int builtIn, Type type) {
        return out.target().isShader()
                ? VulkanBuiltIns.read(out, builtIn, type)
                : out.value(Op.Load, type, variable(out.module(), builtIn, type));
    }

    private static int variable(ModuleEmitter module, int builtIn, Type type) {
        return module.symbols()
                .builtIn(builtIn, type, () -> declare(module, builtIn, type).intern());
    }

    /** Declares a built-in that a kernel has a variable of type {@code stated} for, even if nothing reads it. */
    public static void keep(ModuleEmitter module, int builtIn, Type stated) {
        if (!module.target().isShader()) {
            module.spirv().keep(variable(module, builtIn, typeOf(module, builtIn, stated)));
        }
    }

    private static Type typeOf(ModuleEmitter module, int builtIn, Type stated) {
        boolean counts = stated.holdsIntegers() && !stated.holdsBools();
        return counts ? module.ir().types().withScalar(stated, laneType(module, builtIn)) : stated;
    }

    static String nameOf(int builtIn) {
        return Objects.requireNonNull(Grammar.enumerant("BuiltIn", builtIn)).name();
    }

    static Declaration declare(ModuleEmitter module, int builtIn, Type type) {
        String name = BuiltInGlobals.PREFIX + nameOf(builtIn);
        Declaration variable = module.spirv()
                .declare(Op.Variable, module.types().typedPointer(type, AddressSpace.INPUT), StorageClass.Input)
                .name(name)
                .decorate(Decoration.BuiltIn, builtIn);
        if (!module.target().isShader()) {
            // Drivers that are built on the Khronos translator know a built-in by the name that it imports.
            variable.decorate(Decoration.Constant)
                    .decorate(
                            Decoration.LinkageAttributes,
                            new Words().addString(name).add(LinkageType.Import).toArray());
        }
        return variable;
    }

    /** Kernels count work-items in {@code size_t}; all else is 32 bits wide. */
    private static Type laneType(ModuleEmitter module, int builtIn) {
        boolean countsWorkItems = isSize(builtIn) || isIndex(builtIn);

        return countsWorkItems && !module.target().isShader() ? module.sizeType() : IntType.I32;
    }

    /** Whether a built-in has a bit for each invocation of a subgroup. */
    static boolean isMask(int builtIn) {
        return builtIn >= BuiltIn.SubgroupEqMask && builtIn <= BuiltIn.SubgroupLtMask;
    }

    private static boolean isSize(int builtIn) {
        return switch (builtIn) {
            case BuiltIn.GlobalSize, BuiltIn.WorkgroupSize, BuiltIn.EnqueuedWorkgroupSize, BuiltIn.NumWorkgroups ->
                true;
            default -> false;
        };
    }

    private static boolean isIndex(int builtIn) {
        return switch (builtIn) {
            case BuiltIn.GlobalInvocationId,
                    BuiltIn.LocalInvocationId,
                    BuiltIn.WorkgroupId,
                    BuiltIn.GlobalOffset,
                    BuiltIn.GlobalLinearId,
                    BuiltIn.LocalInvocationIndex -> true;
            default -> false;
        };
    }
}
