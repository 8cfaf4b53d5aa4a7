package dev.spirula.transform.module;

import dev.spirula.ir.AddressSpace;
import dev.spirula.ir.Builder;
import dev.spirula.ir.Constant;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IntConstant;
import dev.spirula.ir.IntType;
import dev.spirula.ir.Intrinsic;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Loop;
import dev.spirula.ir.MarkerType;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.Type;
import dev.spirula.ir.UndefConstant;
import dev.spirula.ir.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * OpenCL's drivers ignore the initializer of a variable in local memory. So the work-items of each kernel that can
 * reach such a variable first fill it together, and wait for each other. Needs constant expressions to be expanded.
 */
public final class InitializeLocalMemory {
    private static final int DIMENSIONS = 3;

    private InitializeLocalMemory() {}

    public static void run(IrModule module) {
        Map<GlobalVariable, Function> fills = new LinkedHashMap<>();
        for (GlobalVariable variable : List.copyOf(module.variables())) {
            Constant initializer = variable.initializer();
            if (variable.type().addressSpace() == AddressSpace.WORKGROUP
                    && initializer != null
                    && !(initializer instanceof UndefConstant)
                    && module.layout().allocSize(initializer.type()) > 0) {
                fills.put(variable, defineFill(module, variable, initializer));
            }
        }
        if (fills.isEmpty()) {
            return;
        }
        for (Function kernel : module.definitions()) {
            if (kernel.isKernel()) {
                Set<GlobalValue> unused = RemoveUnusedGlobals.unusedAmong(module, global -> global != kernel);
                fills.forEach((variable, fill) -> {
                    if (!unused.contains(variable)) {
                        Prologues.call(module, kernel, fill);
                    }
                });
            }
        }
    }

    private static Function defineFill(IrModule module, GlobalVariable variable, Constant initializer) {
        long size = module.layout().allocSize(initializer.type());
        long unit = Long.lowestOneBit(size | variable.alignmentIn(module.layout()) | Long.BYTES);
        Type element = module.types().integer((int) unit * Byte.SIZE);
        GlobalVariable source = initializer.isZero() ? null : inConstantMemory(module, variable, initializer);
        variable.setInitializer(Constant.undef(initializer.type()));
        variable.setConstant(false);

        Builder builder = Prologues.define(module, "spirula.initialize." + variable.name(), variable.position());
        shareOut(builder, size / unit, index -> {
            Value value = source == null
                    ? Constant.zero(element)
                    : builder.load(element, builder.gep(element, source, index), unit);
            builder.store(builder.gep(element, variable, index), value, unit);
        });
        builder.intrinsic(Intrinsic.GROUP_BARRIER_WITH_SYNC, MarkerType.VOID);
        builder.ret(null);
        return builder.function();
    }

    private static GlobalVariable inConstantMemory(IrModule module, GlobalVariable variable, Constant initializer) {
        GlobalVariable source = module.addPrivateVariable(AddressSpace.CONSTANT, initializer, variable.position());
        source.setConstant(true);
        source.setAlignment(variable.alignmentIn(module.layout()));
        return source;
    }

    /** Builds {@code body} for each index below {@code count}, with neighbouring indices in neighbouring work-items. */
    private static void shareOut(Builder builder, long count, Consumer<Value> body) {
        Value self = IntConstant.i32(0);
        Value all = IntConstant.i32(1);
        for (int dimension = 0; dimension < DIMENSIONS; dimension++) {
            Value place = builder.intrinsic(Intrinsic.THREAD_ID_IN_GROUP, IntType.I32, IntConstant.i32(dimension));
            self = builder.add(self, builder.mul(place, all));
            all = builder.mul(
                    all, builder.intrinsic(Intrinsic.WORKGROUP_SIZE, IntType.I32, IntConstant.i32(dimension)));
        }
        Value first = self;
        Value stride = all;
        Value rounds = builder.binary(Opcode.UDIV, builder.add(builder.sub(stride, first), count - 1), stride);
        Loop.over(
                builder,
                IntConstant.i32(0),
                rounds,
                false,
                round -> body.accept(builder.add(first, builder.mul(round, stride))));
    }
}
