package dev.spirula.lower.shader;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.lower.emit.GroupSizes;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.spirv.ClspvReflection;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.BuiltInGlobals;
import dev.spirula.target.Target;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;

/** Writes the interface of kernels on Vulkan, which {@code transform.launch} has left in metadata, record for record. */
public final class InterfaceRecords {
    private final ModuleEmitter module;
    private final SpirvModule spirv;
    private final Map<MetadataNode, Integer> ids = new IdentityHashMap<>();

    private InterfaceRecords(ModuleEmitter module) {
        this.module = module;
        this.spirv = module.spirv();
    }

    public static void declare(ModuleEmitter module) {
        InterfaceRecords records = new InterfaceRecords(module);
        for (MetadataNode record : module.ir().namedMetadata(Target.KERNEL_INTERFACE)) {
            int id = records.instruction(record);
            records.ids.put(record, id);
            module.spirv().keep(id);
            if (numberAt(record, 0) == ClspvReflection.SpecConstantWorkgroupSize) {
                records.declareGroupSize(record);
            }
        }
    }

    private void declareGroupSize(MetadataNode record) {
        int[] sizes = new int[BuiltInGlobals.DIMENSIONS];
        Arrays.setAll(sizes, i -> module.constants().specialized(numberAt(record, i + 1), 1));
        GroupSizes.declareForAll(module, sizes);
    }

    private static int numberAt(MetadataNode record, int index) {
        return (int) record.integerAt(index, "a record");
    }

    private int instruction(MetadataNode record) {
        Words operands = new Words()
                .add(spirv.instructionSet(InstructionSet.KERNEL_INTERFACE))
                .add(numberAt(record, 0));
        for (int i = 1; i < record.size(); i++) {
            operands.add(operand(record, i));
        }
        return spirv.constant(Op.ExtInst, module.types().id(MarkerType.VOID), operands.toArray());
    }

    private int operand(MetadataNode record, int index) {
        if (record.operand(index) instanceof MetadataNode other) {
            return Objects.requireNonNull(ids.get(other), "a record refers only to earlier ones");
        } else if (record.operand(index) instanceof Metadata.Text text) {
            return spirv.string(text.value());
        }
        Constant constant = record.constantAt(index, "a record");
        if (constant instanceof Function kernel) {
            return module.symbols().function(kernel).id();
        }
        return constant instanceof GlobalVariable buffer
                ? spirv.string(initialBytes(buffer))
                : module.constants().i32(numberAt(record, index));
    }

    /** The initializer is an array of words. */
    private static String initialBytes(GlobalVariable buffer) {
        ByteBuffer bytes = ByteBuffer.allocate((int) buffer.valueType().memberCount() * Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
        for (Constant word : Objects.requireNonNull(buffer.initializer()).parts()) {
            bytes.putInt((int) ((IntConstant) word).unsigned());
        }
        return HexFormat.of().formatHex(bytes.array());
    }
}
