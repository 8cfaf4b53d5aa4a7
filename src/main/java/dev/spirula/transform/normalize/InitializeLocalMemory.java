package dev.spirula.transform.normalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Loop;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.target.BuiltInGlobals;
import dev.spirula.target.Target;
import dev.spirula.target.operation.SpirvBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the initializer of a workgroup variable by code: OpenCL's drivers ignore it, and Vulkan allows only zero, as
 * a feature. The invocations of each entry point that reaches the variable fill it together, then meet at a barrier.
 *
 * <pre>
 * &#64;v = addrspace(3) global i32 7   becomes   @v = addrspace(3) global i32 undef
 * define @k() { ... }                        define @k() { fill @v; barrier; ... }
 * </pre>
 */
public final class InitializeLocalMemory {
    /** How to fill a variable: with {@code count} units from {@code source}, or with zeros if that is null. */
    private record Fill(
            GlobalVariable variable,
            Type unit,
            long count,
            long alignment,
            @Nullable GlobalVariable source) {}

    private InitializeLocalMemory() {}

    public static void run(IrModule module, Target target) {
        List<GlobalVariable> initialized = new ArrayList<>(module.variables());
        initialized.removeIf(variable -> !needsFill(variable, module.layout()));
        if (initialized.isEmpty()) {
            return;
        }
        List<Function> entryPoints = module.definitions(Function::isEntryPoint);
        if (target.runsOnVulkan() && entryPoints.isEmpty()) {
            return;
        }
        List<Fill> fills = new ArrayList<>();
        initialized.forEach(variable -> fills.add(takeInitializer(module, target, variable)));
        addPrologues(module, target, entryPoints, fills);
    }

    /** Entry points share a prologue only if their workgroups have one size, which is a constant in a shader. */
    private static void addPrologues(IrModule module, Target target, List<Function> entryPoints, List<Fill> fills) {
        Map<GlobalValue, Integer> indices = new IdentityHashMap<>();
        fills.forEach(fill -> indices.put(fill.variable(), indices.size()));
        CallGraph graph = new CallGraph();
        Map<List<Object>, Function> prologues = new HashMap<>();
        for (Function entryPoint : entryPoints) {
            BitSet reached = new BitSet();
            graph.forEachReached(entryPoint, global -> {
                Integer index = indices.get(global);
                if (index != null) {
                    reached.set(index);
                }
            });
            if (!reached.isEmpty()) {
                Attributes attributes = entryPoint.attributes().function();
                String size = attributes.string("hlsl.numthreads") + " " + attributes.string(Target.SIZE_IDS_ATTRIBUTE);
                Function prologue = prologues.computeIfAbsent(
                        List.of(size, reached),
                        key -> definePrologue(
                                module,
                                target,
                                entryPoint,
                                reached.stream().mapToObj(fills::get).toList()));
                Prologues.call(module, entryPoint, prologue);
            }
        }
    }

    private static boolean needsFill(GlobalVariable variable, DataLayout layout) {
        Constant initializer = variable.initializer();
        return variable.type().addressSpace() == AddressSpace.WORKGROUP
                && initializer != null
                && !(initializer instanceof UndefConstant)
                && layout.allocSize(initializer.type()) > 0;
    }

    /** A kernel fills by the widest integers that fit. A shader fills by elements, so that the variable keeps its type. */
    private static Fill takeInitializer(IrModule module, Target target, GlobalVariable variable) {
        Constant initializer = Objects.requireNonNull(variable.initializer());
        DataLayout layout = module.layout();
        long size = layout.allocSize(initializer.type());
        long widest = Long.lowestOneBit(size | variable.alignmentIn(layout) | Long.BYTES);
        Type unit = target.isLogical(AddressSpace.WORKGROUP)
                ? initializer.type()
                : module.types().integer((int) widest * Byte.SIZE);
        while (unit instanceof ArrayType array) {
            unit = array.element();
        }
        GlobalVariable source = initializer.isZero() ? null : inConstantMemory(module, variable, initializer);
        variable.setInitializer(Constant.undef(initializer.type()));
        variable.setConstant(false);
        long unitSize = layout.allocSize(unit);
        return new Fill(variable, unit, size / unitSize, Long.lowestOneBit(unitSize | widest), source);
    }

    private static GlobalVariable inConstantMemory(IrModule module, GlobalVariable variable, Constant initializer) {
        GlobalVariable source = module.addPrivateVariable(AddressSpace.CONSTANT, initializer, variable.position());
        source.setConstant(true);
        source.setAlignment(variable.alignmentIn(module.layout()));
        return source;
    }

    private static Function definePrologue(IrModule module, Target target, Function entryPoint, List<Fill> fills) {
        Builder builder = Prologues.define(
                module,
                "spirula.initialize." + entryPoint.name(),
                fills.getFirst().variable().position());
        SpirvBuilder spirv = new SpirvBuilder(builder, target, "the initializer of a workgroup variable");
        for (Fill fill : fills) {
            shareOut(spirv, fill.count(), index -> {
                GlobalVariable source = fill.source();
                Value value = source == null
                        ? Constant.zero(fill.unit())
                        : builder.load(fill.unit(), builder.gep(fill.unit(), source, index), fill.alignment());
                builder.store(builder.gep(fill.unit(), fill.variable(), index), value, fill.alignment());
            });
        }
        Value workgroup = IntConstant.i32(Scope.Workgroup);
        Value semantics = IntConstant.i32(MemorySemantics.AcquireRelease | MemorySemantics.WorkgroupMemory);
        spirv.emit(Op.ControlBarrier, MarkerType.VOID, workgroup, workgroup, semantics);
        builder.ret(null);
        return builder.function();
    }

    /** Builds {@code body} for each index below {@code count}, with neighbouring indices in neighbouring work-items. */
    private static void shareOut(SpirvBuilder spirv, long count, Consumer<Value> body) {
        Builder builder = spirv.builder;
        Value self = IntConstant.i32(0);
        Value all = IntConstant.i32(1);
        for (int dimension = 0; dimension < BuiltInGlobals.DIMENSIONS; dimension++) {
            Value place = spirv.builtInLane(BuiltIn.LocalInvocationId, IntConstant.i32(dimension), IntType.I32);
            self = builder.add(self, builder.mul(place, all));
            all = builder.mul(all, spirv.builtInLane(BuiltIn.WorkgroupSize, IntConstant.i32(dimension), IntType.I32));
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
