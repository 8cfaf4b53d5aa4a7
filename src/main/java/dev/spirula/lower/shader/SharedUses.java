package dev.spirula.lower.shader;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.target.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Caches what must be checked for each shader, because many shaders may reach the same functions and resources. */
public final class SharedUses {
    /** The resources that share a binding, each with its set and binding number. */
    private final Map<GlobalVariable, List<Long>> sharedBindings = new IdentityHashMap<>();

    private final Map<Function, List<Instruction>> stageBoundCalls = new IdentityHashMap<>();

    public SharedUses(IrModule module) {
        Map<List<Long>, GlobalVariable> firstByBinding = new HashMap<>();
        for (GlobalVariable variable : module.variables()) {
            Long set = DecorationNodes.operand(variable.attachments(), Decoration.DescriptorSet);
            Long number = DecorationNodes.operand(variable.attachments(), Decoration.Binding);
            if (set != null && number != null) {
                List<Long> binding = List.of(set, number);
                GlobalVariable first = firstByBinding.putIfAbsent(binding, variable);
                if (first != null) {
                    sharedBindings.put(first, binding);
                    sharedBindings.put(variable, binding);
                }
            }
        }
    }

    /** A resource's set and binding number, or null unless another resource shares them. */
    @Nullable
    List<Long> sharedBinding(GlobalVariable variable) {
        return sharedBindings.isEmpty() ? null : sharedBindings.get(variable);
    }

    /** The intrinsics and SPIR-V operations that some stage lacks. */
    List<Instruction> stageBoundCalls(Function function) {
        return function.mayContain(Opcode.INTRINSIC) || function.mayContain(Opcode.SPIRV)
                ? stageBoundCalls.computeIfAbsent(function, SharedUses::findStageBoundCalls)
                : List.of();
    }

    private static List<Instruction> findStageBoundCalls(Function function) {
        List<Instruction> calls = new ArrayList<>();
        function.forEachInstruction(call -> {
            if (call.opcode().isCall() && !isAvailable(call, Stage.VERTEX)) {
                calls.add(call);
            }
        });
        return calls;
    }

    /** Whether a stage allows the call. Whatever a vertex shader allows, every stage does. */
    static boolean isAvailable(Instruction call, Stage stage) {
        if (call.is(Intrinsic.DISCARD) || call.is(Intrinsic.KILL)) {
            return stage == Stage.PIXEL;
        } else if (call.isSpirv(Op.ControlBarrier) || call.isSpirv(Op.MemoryBarrier)) {
            return stage == Stage.COMPUTE || call.immediate(0) != Scope.Workgroup;
        }
        return stage != Stage.VERTEX || !takesDerivatives(call);
    }

    /** Whether the result depends on how a value differs in the neighbouring invocations. */
    static boolean takesDerivatives(Instruction call) {
        return call.isSpirv(SpirvOperation.Kind.DERIVATIVE)
                || (call.opcode() == Opcode.INTRINSIC && call.intrinsic().isDerivative());
    }
}
