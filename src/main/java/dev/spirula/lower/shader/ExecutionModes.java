package dev.spirula.lower.shader;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.Decorations;
import dev.spirula.lower.emit.Directive;
import dev.spirula.lower.emit.GroupSizes;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.lower.emit.Shader;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.target.Stage;
import java.util.ArrayList;
import java.util.List;

/** Checks that a shader uses only what its stage has, and finds the execution modes that it needs. */
public final class ExecutionModes {
    /** Derivatives are taken in squares of two by two invocations. */
    private static final int QUAD_SIDE = 2;

    private final ModuleEmitter module;
    private final Shader shader;
    private final Stage stage;
    private final StageInterface inputs;
    private final StageInterface outputs;
    private final Descriptors descriptors;
    private final List<Directive> modes = new ArrayList<>();
    private int pushConstantBlocks;

    private ExecutionModes(ModuleEmitter module, Shader shader, SharedUses shared) {
        this.module = module;
        this.shader = shader;
        this.stage = shader.stage();
        this.inputs = new StageInterface(shader);
        this.outputs = new StageInterface(shader);
        this.descriptors = new Descriptors(module.ir(), shared);
    }

    public static List<Directive> of(ModuleEmitter module, Shader shader, SharedUses shared) {
        ExecutionModes finder = new ExecutionModes(module, shader, shared);
        finder.addStatedModes();
        List<Instruction> calls = new ArrayList<>();
        module.shaders().forEachReached(shader, global -> {
            if (global instanceof GlobalVariable variable) {
                try {
                    finder.admit(variable);
                } catch (InputException e) {
                    throw e.orAt(variable.position());
                }
            } else if (global instanceof Function function
                    && !shared.stageBoundCalls(function).isEmpty()) {
                calls.addAll(shared.stageBoundCalls(function));
            }
        });
        calls.forEach(finder::admit);
        return finder.modes;
    }

    private void addStatedModes() {
        if (stage == Stage.COMPUTE) {
            GroupSizes.modeOf(module, shader).addUnlessStated(modes);
        } else if (stage == Stage.PIXEL) {
            add(ExecutionMode.OriginUpperLeft);
        }
        if ("true".equals(shader.entryPoint().attributes().function().string("enable-maximal-reconvergence"))) {
            add(ExecutionMode.MaximallyReconvergesKHR);
        }
    }

    private void admit(GlobalVariable variable) {
        int space = variable.type().addressSpace();
        if (space == AddressSpace.WORKGROUP && stage != Stage.COMPUTE) {
            throw shader.lacks("the workgroup variable '@" + variable.name() + "'");
        } else if (space == AddressSpace.PUSH_CONSTANT && ++pushConstantBlocks > 1) {
            throw shader.lacks("a second block of push constants, '@" + variable.name() + "',");
        } else if (space != AddressSpace.INPUT && space != AddressSpace.OUTPUT) {
            checkAttachment(variable);
            descriptors.add(variable);
            return;
        }
        Long builtIn = DecorationNodes.operand(variable.attachments(), Decoration.BuiltIn);
        if (stage == Stage.COMPUTE && (builtIn == null || space == AddressSpace.OUTPUT)) {
            throw shader.lacks("the stage variable '@" + variable.name() + "'");
        }
        (space == AddressSpace.INPUT ? inputs : outputs).add(variable, Decorations.of(variable, module));
        if (builtIn != null) {
            admitBuiltIn(builtIn);
        }
    }

    private void checkAttachment(GlobalVariable variable) {
        Type type = variable.valueType() instanceof ArrayType array ? array.element() : variable.valueType();
        boolean isInput = ImageType.isSubpassInput(type);
        if (isInput && stage != Stage.PIXEL) {
            throw shader.lacks("the subpass input '" + variable.name() + "'");
        } else if (isInput != DecorationNodes.states(variable.attachments(), Decoration.InputAttachmentIndex)) {
            throw new InputException(
                    isInput
                            ? "the subpass input '" + variable.name()
                                    + "' needs an InputAttachmentIndex, in !spirv.Decorations on its binding"
                            : "'" + variable.name() + "' has an InputAttachmentIndex, but is no subpass input");
        }
    }

    private void admitBuiltIn(long builtIn) {
        if (builtIn == BuiltIn.FragDepth) {
            add(ExecutionMode.DepthReplacing);
        } else if (builtIn == BuiltIn.FragStencilRefEXT) {
            add(ExecutionMode.StencilRefReplacingEXT);
        } else if (builtIn == BuiltIn.Layer && stage == Stage.VERTEX) {
            // The grammar would also accept other stages' capabilities for Layer and ViewportIndex.
            module.spirv().requireCapability(Capability.ShaderLayer);
        } else if (builtIn == BuiltIn.ViewportIndex && stage == Stage.VERTEX) {
            module.spirv().requireCapability(Capability.ShaderViewportIndex);
        }
    }

    private void admit(Instruction call) {
        if (!SharedUses.isAvailable(call, stage)) {
            throw shader.lacks(call.is(Intrinsic.KILL) ? Intrinsic.DISCARD.fullName() : call.title())
                    .orAt(call.position());
        } else if (SharedUses.takesDerivatives(call) && stage == Stage.COMPUTE) {
            addDerivativeGroups(call);
        }
    }

    /** As in HLSL, a workgroup of one row is cut into runs of four, and any other into squares. */
    private void addDerivativeGroups(Instruction call) {
        int[] counts = shader.threadCounts();
        boolean linear = counts[1] == 1 && counts[2] == 1;
        int mode = linear ? ExecutionMode.DerivativeGroupLinearKHR : ExecutionMode.DerivativeGroupQuadsKHR;
        boolean wholeQuads = linear
                ? counts[0] % (QUAD_SIDE * QUAD_SIDE) == 0
                : counts[0] % QUAD_SIDE == 0 && counts[1] % QUAD_SIDE == 0;
        String subject = call.title() + " in a compute shader needs ";
        if (!module.environment().allowsEnumerant("ExecutionMode", mode)) {
            throw new InputException(call.position(), subject + "--spirv-ext=+SPV_KHR_compute_shader_derivatives");
        } else if (!wholeQuads) {
            throw new InputException(call.position(), subject + "a workgroup that is made of whole quads");
        }
        add(mode);
    }

    private void add(int mode, int... operands) {
        new Directive(mode, operands).addUnlessStated(modes);
    }
}
