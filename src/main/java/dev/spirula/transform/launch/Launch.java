package dev.spirula.transform.launch;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.InstructionFilter;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.spirv.ClspvReflection;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.target.BuiltInGlobals;
import dev.spirula.target.Stage;
import dev.spirula.target.Target;
import dev.spirula.target.operation.Printf;
import dev.spirula.transform.optimize.PromoteMemory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** One kernel while it becomes a shader: its functions, its push constants, and the code that it will begin with. */
final class Launch {
    /** The bytes of push constants that every device has. */
    static final int PUSH_LIMIT = 128;

    private static final int MAY_USE_PRINTF = 1;
    private static final String STATED_MODES = "spirv.ExecutionMode";

    final Function kernel;

    /** The kernel, and the functions that no other kernel calls and that may depend on it. */
    final List<Function> functions;

    final Builder prologue;
    final GlobalVariable pushConstants;

    /** Empty if the host chooses the size of the work-groups. */
    final List<Integer> requiredSize;

    private final IrModule module;
    private final KernelInterface records;
    private final List<Integer> requiredSubgroupSize;
    private final MetadataNode identity;
    private long pushedBytes;

    Launch(IrModule module, Function kernel, List<Function> functions, int argumentCount, KernelInterface records) {
        this.module = module;
        this.kernel = kernel;
        this.functions = functions;
        this.records = records;
        this.prologue = new Builder(module, kernel);
        this.pushConstants =
                HostResources.declare(module, kernel.name() + ".pushed", AddressSpace.PUSH_CONSTANT, kernel.position());
        this.requiredSize = required(ExecutionMode.LocalSize, BuiltInGlobals.DIMENSIONS, "reqd_work_group_size");
        this.requiredSubgroupSize =
                required(ExecutionMode.SubgroupSize, 1, "intel_reqd_sub_group_size", "reqd_sub_group_size");
        int flags = anyInstruction(Printf::isCall) ? MAY_USE_PRINTF : 0;
        String attributes = attribute("reqd_work_group_size", requiredSize) + " "
                + attribute("intel_reqd_sub_group_size", requiredSubgroupSize);
        this.identity =
                records.add(ClspvReflection.Kernel, kernel, kernel.name(), argumentCount, flags, attributes.strip());
        if (!requiredSize.isEmpty()) {
            describe(ClspvReflection.PropertyRequiredWorkgroupSize, requiredSize.toArray());
        }
    }

    /** The sizes that an execution mode states, or else one of the attachments. A missing one is 1. */
    private List<Integer> required(int mode, int count, String... attachments) {
        for (MetadataNode node : module.namedMetadata(STATED_MODES)) {
            if (isOfKernel(node) && node.integerAt(1, "an execution mode") == mode) {
                return sizes(node, 2, count);
            }
        }
        for (String attachment : attachments) {
            MetadataNode node = kernel.attachments().get(attachment);
            if (node != null) {
                return sizes(node, 0, count);
            }
        }
        return List.of();
    }

    private boolean isOfKernel(MetadataNode mode) {
        return mode.operand(0) instanceof Metadata.OfConstant owner && owner.value() == kernel;
    }

    private static List<Integer> sizes(MetadataNode node, int first, int count) {
        List<Integer> sizes = new ArrayList<>();
        for (int i = first; i < first + count; i++) {
            sizes.add(i < node.size() ? (int) node.integerAt(i, "the size of a group") : 1);
            if (sizes.getLast() <= 0) {
                throw new InputException(node.position(), "the size of a group must be positive");
            }
        }
        return sizes;
    }

    private static String attribute(String name, List<Integer> sizes) {
        return sizes.isEmpty() ? "" : name + "(" + joined(sizes) + ")";
    }

    private static String joined(List<Integer> sizes) {
        return sizes.stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    boolean anyInstruction(InstructionFilter test) {
        for (Function function : functions) {
            if (function.anyInstruction(test)) {
                return true;
            }
        }
        return false;
    }

    /** Adds a record about this kernel. */
    void describe(int instruction, Object... operands) {
        List<Object> all = new ArrayList<>(List.of(identity));
        all.addAll(List.of(operands));
        records.add(instruction, all.toArray());
    }

    KernelInterface records() {
        return records;
    }

    /** The bytes before {@code offset} are the same for all kernels. */
    void startPushingAt(long offset) {
        pushedBytes = offset;
    }

    long pushedBytes() {
        return pushedBytes;
    }

    /** Has the host push a word that tells of an argument, as {@code instruction} says, and returns that word. */
    Value askAbout(Parameter argument, int instruction) {
        if (pushedBytes + Integer.BYTES > PUSH_LIMIT) {
            throw new InputException("the kernel asks more of its images and samplers than " + PUSH_LIMIT
                    + " bytes of push constants can tell");
        }
        describe(instruction, argument.index(), pushedBytes, Integer.BYTES);
        Value word = prologue.load(IntType.I32, prologue.addBytes(pushConstants, pushedBytes), Integer.BYTES);
        pushedBytes += Integer.BYTES;
        return word;
    }

    /** Takes the parameters away, which must have no uses left. */
    void finish() {
        pushConstants.setValueType(module.types()
                .array(IntType.I32, Math.max(1, Math.ceilDiv(pushedBytes, Integer.BYTES))));
        prologue.prependToEntry();
        boolean copiesArguments = kernel.attributes().parameters().stream().anyMatch(Attributes::isPassedInMemory);
        kernel.setSignature(module.types().function(kernel.signature().result(), List.of(), false));
        kernel.setConvention(CallingConvention.C);
        kernel.setAttributes(new AttributeList(
                kernel.attributes().function().withStrings(shaderAttributes()), Attributes.NONE, List.of()));
        kernel.setAttachments(kernel.attachments().only(Attachments.DEBUG));
        dropKernelModes();
        if (copiesArguments) {
            PromoteMemory.run(module, kernel);
        }
    }

    private Map<String, String> shaderAttributes() {
        Map<String, String> attributes = new HashMap<>(Map.of(Target.SHADER_ATTRIBUTE, Stage.COMPUTE.toString()));
        if (!requiredSize.isEmpty()) {
            attributes.put("hlsl.numthreads", joined(requiredSize));
        }
        if (!requiredSubgroupSize.isEmpty()) {
            attributes.put("hlsl.wavesize", joined(requiredSubgroupSize));
        }
        return attributes;
    }

    /** The core modes of a kernel are sizes, which have been taken over, and hints. */
    private void dropKernelModes() {
        List<MetadataNode> modes = new ArrayList<>(module.namedMetadata(STATED_MODES));
        if (modes.removeIf(
                mode -> isOfKernel(mode) && mode.integerAt(1, "an execution mode") <= ExecutionMode.LocalSizeHintId)) {
            module.namedMetadata().put(STATED_MODES, modes);
        }
    }
}
