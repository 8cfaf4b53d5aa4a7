package dev.spirula.reflect.scan;

import dev.spirula.reflect.Binding;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.EntryPoint.Stage;
import dev.spirula.reflect.VulkanRequirement;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.spirv.FPFastMathMode;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.StorageClass;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The device features that Vulkan's run-time rules for SPIR-V require, beyond its table of capabilities. Some rules
 * have no capability. Others choose among a capability's features by width or storage class; such a requirement names
 * the capability as its cause, and replaces the table's row.
 */
final class RuntimeRules {
    /** The operands that follow a result type and a result. */
    private static final int FIRST = 2;

    private static final int SECOND = 3;
    private static final int THIRD = 4;
    private static final int FOURTH = 5;

    private static final int SPECIALS = FPFastMathMode.NotNaN | FPFastMathMode.NotInf | FPFastMathMode.NSZ;

    private final ModuleIndex module;
    private final BodyIndex bodies;
    private final ConstantValues constants;
    private final Map<Integer, Binding> bindings;
    private final Set<VulkanRequirement> found = new LinkedHashSet<>();

    private RuntimeRules(
            ModuleIndex module, BodyIndex bodies, ConstantValues constants, Map<Integer, Binding> bindings) {
        this.module = module;
        this.bodies = bodies;
        this.constants = constants;
        this.bindings = bindings;
    }

    /** The {@code bindings} go by the ids of their variables. */
    static List<VulkanRequirement> of(
            ModuleIndex module,
            BodyIndex bodies,
            ConstantValues constants,
            List<EntryPoint> entryPoints,
            Map<Integer, Binding> bindings) {
        RuntimeRules rules = new RuntimeRules(module, bodies, constants, bindings);
        module.all(Op.EntryPoint).forEach(entry -> rules.checkModes(module.executionModes(entry.operand(1))));
        module.variables().forEach(rules::checkVariable);
        bodies.all().forEach(rules::checkInstruction);
        for (Stage stage :
                List.of(Stage.VERTEX, Stage.TESSELLATION_CONTROL, Stage.TESSELLATION_EVALUATION, Stage.GEOMETRY)) {
            rules.checkStage(stage, "vertexPipelineStoresAndAtomics");
        }
        rules.checkStage(Stage.FRAGMENT, "fragmentStoresAndAtomics");
        if (entryPoints.stream().anyMatch(entry -> !entry.waveSize().isEmpty())) {
            rules.add("WaveSize", "subgroupSizeControl");
        }
        return List.copyOf(rules.found);
    }

    private void add(String cause, String feature) {
        found.add(new Requirement(cause, List.of(feature)));
    }

    private void checkModes(List<ScannedInstruction> modes) {
        Set<Integer> stated = new HashSet<>();
        for (ScannedInstruction mode : modes) {
            String name = ModuleIndex.enumerantName("ExecutionMode", mode.operand(1));
            stated.add(mode.operand(1));
            switch (mode.operand(1)) {
                case ExecutionMode.SignedZeroInfNanPreserve,
                        ExecutionMode.DenormPreserve,
                        ExecutionMode.DenormFlushToZero,
                        ExecutionMode.RoundingModeRTE,
                        ExecutionMode.RoundingModeRTZ -> add(name, "shader" + name + "Float" + mode.operand(2));
                case ExecutionMode.FPFastMathDefault ->
                    checkFastMath(module.type(mode, 2), (int) constants.operand(mode, 3));
                case ExecutionMode.LocalSizeId -> add(name, "maintenance4");
                case ExecutionMode.SubgroupUniformControlFlowKHR -> add(name, "shaderSubgroupUniformControlFlow");
                case ExecutionMode.MaximallyReconvergesKHR -> add(name, "shaderMaximalReconvergence");
                default -> {}
            }
        }
        if (stated.contains(ExecutionMode.DenormPreserve) && stated.contains(ExecutionMode.DenormFlushToZero)) {
            add("different modes for subnormals", "denormBehaviorIndependence");
        }
        if (stated.contains(ExecutionMode.RoundingModeRTE) && stated.contains(ExecutionMode.RoundingModeRTZ)) {
            add("different modes for rounding", "roundingModeIndependence");
        }
    }

    private void checkFastMath(ScannedInstruction type, int mode) {
        if (type.opcode() == Op.TypeFloat && (mode & SPECIALS) != SPECIALS) {
            add("FPFastMathMode", "shaderSignedZeroInfNanPreserveFloat" + type.operand(1));
        }
    }

    private void checkVariable(ScannedInstruction variable) {
        int initializer = variable.opcode() == Op.Variable ? SECOND : THIRD;
        if (ModuleIndex.storageClass(variable) == StorageClass.Workgroup && variable.operandCount() > initializer) {
            add("an initializer of workgroup memory", "shaderZeroInitializeWorkgroupMemory");
        }
        Binding binding = bindings.get(variable.result());
        if (binding != null
                && binding.kind() == Binding.Kind.INPUT_ATTACHMENT
                && binding.inputAttachmentIndex().isEmpty()) {
            add("an input attachment without an index", "dynamicRenderingLocalRead");
        }
    }

    private void checkInstruction(ScannedInstruction instruction) {
        String name = instruction.name();
        if (name.startsWith("Atomic")) {
            checkAtomic(instruction);
        } else if (name.startsWith("GroupNonUniform")) {
            checkSubgroupOperation(instruction);
        }
        switch (instruction.opcode()) {
            case Op.FmaKHR -> add("FMAKHR", "shaderFmaFloat" + widthOf(instruction));
            case Op.ReadClockKHR ->
                add(
                        "OpReadClockKHR",
                        constants.operand(instruction, FIRST) == Scope.Device
                                ? "shaderDeviceClock"
                                : "shaderSubgroupClock");
            case Op.BitCount -> {
                if (widthOf(bodies.operand(instruction, FIRST)) != Integer.SIZE) {
                    add("OpBitCount on other than 32 bits", "maintenance9");
                }
            }
            default -> {}
        }
        module.notes(instruction)
                .value(Decoration.FPFastMathMode)
                .ifPresent(mode -> checkFastMath(bodies.scalarTypeOf(instruction), mode));
    }

    private int widthOf(ScannedInstruction value) {
        return bodies.scalarTypeOf(value).operand(1);
    }

    private void checkAtomic(ScannedInstruction atomic) {
        ScannedInstruction pointer = bodies.typeOf(bodies.operand(atomic, atomic.hasResult() ? FIRST : 0));
        // An untyped pointer does not tell. A store's value is its last operand.
        ScannedInstruction cell =
                bodies.typeOf(atomic.hasResult() ? atomic : bodies.operand(atomic, atomic.operandCount() - 1));
        String memory = switch (pointer.operand(1)) {
            case StorageClass.Workgroup -> "shaderShared";
            case StorageClass.Image -> "shaderImage";
            default -> "shaderBuffer";
        };
        if (cell.opcode() == Op.TypeInt && cell.operand(1) == Long.SIZE) {
            add("Int64Atomics", memory + "Int64Atomics");
        } else if (cell.opcode() == Op.TypeFloat) {
            String type = "Float" + cell.operand(1);
            switch (atomic.opcode()) {
                case Op.AtomicFAddEXT -> add("Atomic" + type + "AddEXT", memory + type + "AtomicAdd");
                case Op.AtomicFMinEXT, Op.AtomicFMaxEXT ->
                    add("Atomic" + type + "MinMaxEXT", memory + type + "AtomicMinMax");
                default -> add("an atomic access to a float", memory + type + "Atomics");
            }
        }
    }

    private void checkSubgroupOperation(ScannedInstruction operation) {
        ScannedInstruction value =
                operation.opcode() == Op.GroupNonUniformAllEqual ? bodies.operand(operation, SECOND) : operation;
        ScannedInstruction type = bodies.scalarTypeOf(value);
        boolean isExtended = type.opcode() == Op.TypeInt
                ? type.operand(1) != Integer.SIZE
                : type.opcode() == Op.TypeFloat && type.operand(1) == Short.SIZE;
        if (isExtended) {
            add("a subgroup operation on an extended type", "shaderSubgroupExtendedTypes");
        }
        boolean broadcasts = operation.opcode() == Op.GroupNonUniformBroadcast
                || operation.opcode() == Op.GroupNonUniformQuadBroadcast;
        if (broadcasts && !bodies.operand(operation, THIRD).name().contains("Constant")) {
            add("a broadcast from a computed lane", "subgroupBroadcastDynamicId");
        } else if (operation.opcode() == Op.GroupNonUniformRotateKHR && operation.operandCount() > FOURTH) {
            add("a rotation within clusters", "shaderSubgroupRotateClustered");
        }
    }

    /** Vulkan's rule on stores depends on whether a resource is declared writable, not on whether it is written. */
    private void checkStage(Stage stage, String storeFeature) {
        String where = " in a " + stage.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " shader";
        for (ScannedInstruction instruction : bodies.inStage(stage)) {
            int opcode = instruction.opcode();
            String name = instruction.name();
            if (opcode == Op.AccessChain
                    || opcode == Op.InBoundsAccessChain
                    || opcode == Op.Load
                    || opcode == Op.ImageTexelPointer
                    || opcode == Op.ArrayLength) {
                Binding base = bindings.get(instruction.operand(FIRST));
                if (base != null && base.writable()) {
                    add("a writable resource" + where, storeFeature);
                }
            } else if (name.startsWith("GroupNonUniform")) {
                add("a subgroup operation" + where, "VK_SHADER_STAGE_" + stage.name() + "_BIT");
                if (stage != Stage.FRAGMENT && name.startsWith("GroupNonUniformQuad")) {
                    add("a quad operation" + where, "subgroupQuadOperationsInAllStages");
                }
            }
        }
    }
}
