package dev.spirula.source.legacy;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Local;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.FlowGraph;
import dev.spirula.ir.mangling.MangledName;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.KernelArgumentInfo;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds which pointers and integers are really handles. Names and metadata give the types of a few, which spread to all
 * that must have the same type. A node is a {@link Local}, a {@link Function} for its result, or a cell: the contents
 * of an alloca.
 */
final class HandleInference {
    /**
     * The handle types that a function's name states. Parameters that already have target types are left out.
     *
     * @param doubtful the parameters whose names omit the access qualifier
     */
    private record Stated(
            String base,
            @Nullable TargetType result,
            @Nullable TargetType[] parameters,
            BitSet doubtful) {}

    private final IrModule module;
    private final HandleNames names;
    private final Map<Function, Stated> stated = new HashMap<>();
    private final Map<Instruction, Object> cells = new HashMap<>();
    private final FlowGraph alike = new FlowGraph();
    private final Map<Object, TargetType> types = new HashMap<>();

    HandleInference(IrModule module) {
        this.module = module;
        this.names = new HandleNames(module.types());
    }

    /** Tells whether there are any handles to recover. */
    boolean solve() {
        Map<Parameter, TargetType> described = new LinkedHashMap<>();
        for (Function function : module.functions()) {
            readName(function);
            if (function.isKernel()) {
                readMetadata(function, described);
            }
        }
        if (stated.isEmpty() && described.isEmpty()) {
            return false;
        }
        for (Function function : module.functions()) {
            function.forEachInstruction(instruction -> connect(function, instruction));
        }
        // The first type that reaches a value stays, so the surest sources come first.
        spreadStated(/* doubtful= */ false);
        described.forEach(this::spread);
        spreadStated(/* doubtful= */ true);
        for (Function function : module.functions()) {
            function.forEachInstruction(this::spreadSampledImage);
        }
        return true;
    }

    /** The type of a local, or of a function's result, if that is a handle held as something else. */
    @Nullable
    TargetType typeOf(Value value) {
        return types.get(value);
    }

    @Nullable
    TargetType contentOf(Instruction variable) {
        return types.get(cells.get(variable));
    }

    /** The type that a function's name gives a parameter. Nothing else can type a constant argument. */
    @Nullable
    TargetType statedParameter(Function function, int index) {
        Stated known = stated.get(function);
        return known == null || index >= known.parameters().length ? null : known.parameters()[index];
    }

    private void readName(Function function) {
        List<Type> parameters = function.signature().parameters();
        if (!function.isDeclaration() && !function.name().contains("ocl_")) {
            return;
        }
        MangledName name = MangledName.parse(function.name(), module.types());
        String builtin = function.isDeclaration() ? name.base() : "";
        TargetType result = function.signature().result() instanceof PointerType ? names.ofResult(builtin) : null;
        Stated known = new Stated(name.base(), result, new TargetType[parameters.size()], new BitSet());
        boolean any = result != null;
        int first = function.attributes().parameter(0).has(Attribute.STRUCT_RETURN) ? 1 : 0;
        for (int i = first; i < parameters.size(); i++) {
            if (canHold(parameters.get(i))) {
                MangledName.SourceType source = name.parameter(i - first);
                known.parameters()[i] = name.mangled() ? names.ofParameter(source) : names.ofParameter(builtin, i);
                known.doubtful().set(i, !HandleNames.isComplete(source));
                any |= known.parameters()[i] != null;
            }
        }
        if (any) {
            stated.put(function, known);
        }
    }

    private void readMetadata(Function kernel, Map<Parameter, TargetType> described) {
        for (Parameter parameter : kernel.parameters()) {
            if (canHold(parameter.type())) {
                String base = KernelArgumentInfo.text(kernel, "kernel_arg_base_type", parameter);
                TargetType type = names.ofKernelParameter(
                        base.isEmpty() ? KernelArgumentInfo.text(kernel, "kernel_arg_type", parameter) : base,
                        KernelArgumentInfo.text(kernel, "kernel_arg_type_qual", parameter),
                        KernelArgumentInfo.text(kernel, "kernel_arg_access_qual", parameter));
                if (type != null) {
                    described.put(parameter, type);
                }
            }
        }
    }

    private void connect(Function function, Instruction instruction) {
        switch (instruction.opcode()) {
            case PHI, SELECT, FREEZE, BITCAST, ADDRSPACE_CAST -> {
                for (int i = 0; i < instruction.operandCount() && isCandidate(instruction); i++) {
                    link(instruction, instruction.operand(i));
                }
            }
            case LOAD -> linkCell(instruction.operand(0), instruction);
            case STORE -> linkCell(instruction.operand(0), instruction.operand(1));
            case RET -> {
                if (instruction.operandCount() > 0) {
                    link(function, instruction.operand(0));
                }
            }
            case CALL -> connectCall(instruction);
            default -> {}
        }
    }

    /** A declaration may serve handles of several types, so each of its calls is typed alone. */
    private void connectCall(Instruction call) {
        Function callee = call.calledFunction();
        if (callee != null && !callee.isDeclaration()) {
            link(callee, call);
            for (Parameter parameter : callee.parameters()) {
                link(parameter, call.operand(parameter.index()));
            }
        }
    }

    private void linkCell(Value pointer, Value content) {
        if (pointer instanceof Instruction variable
                && variable.opcode() == Opcode.ALLOCA
                && canHold(variable.allocation().type())) {
            link(cells.computeIfAbsent(variable, unused -> new Object()), content);
        }
    }

    private void link(Object node, Value value) {
        if (isCandidate(value)) {
            alike.add(node, value);
            alike.add(value, node);
        }
    }

    /** In SPIR 1.2 a sampler is an integer. */
    static boolean canHold(Type type) {
        return type instanceof PointerType || type == IntType.I32;
    }

    private static boolean isCandidate(Value value) {
        return value instanceof Local && canHold(value.type());
    }

    private void spreadStated(boolean doubtful) {
        for (Function function : module.definitions()) {
            spreadStated(function, function.parameters().toArray(new Value[0]), doubtful);
            function.forEachInstruction(call -> {
                Function callee = call.calledFunction();
                Stated known = stated.get(callee);
                if (callee != null && known != null) {
                    spread(call, known.result());
                    spreadStated(callee, call.copyOperands(), doubtful);
                }
            });
        }
    }

    private void spreadStated(Function function, Value[] values, boolean doubtful) {
        Stated known = stated.get(function);
        for (int i = 0; known != null && i < known.parameters().length; i++) {
            if (known.doubtful().get(i) == doubtful) {
                spread(values[i], known.parameters()[i]);
            }
        }
    }

    private void spreadSampledImage(Instruction call) {
        Stated known = stated.get(call.calledFunction());
        if (known != null && known.base().equals("__spirv_SampledImage") && call.argumentCount() > 0) {
            TargetType image = typeOf(call.operand(0));
            spread(call, image == null ? null : names.sampled(image));
        }
    }

    private void spread(Value start, @Nullable TargetType type) {
        if (type != null && isCandidate(start) && !types.containsKey(start)) {
            alike.reachedFrom(start).forEach(node -> types.put(node, type));
        }
    }
}
