package dev.spirula.lower.extension;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the attributes and metadata of functions and variables as NonSemantic.AuxData. SYCL's linker turns modules back
 * into IR, and finds its kernels and device globals by them.
 */
public final class AuxiliaryData {
    /** The set's instructions. */
    private static final int FUNCTION_METADATA = 0;

    private static final int FUNCTION_ATTRIBUTE = 1;
    private static final int VARIABLE_METADATA = 2;
    private static final int VARIABLE_ATTRIBUTE = 3;

    /** The keyword attributes that the readers keep, and that mean the same to any later LLVM. */
    private static final List<Attribute> KEYWORDS =
            List.of(Attribute.ALWAYS_INLINE, Attribute.CONVERGENT, Attribute.NO_INLINE, Attribute.OPTIMIZE_NONE);

    private final ModuleEmitter module;
    private final SpirvModule spirv;

    private AuxiliaryData(ModuleEmitter module) {
        this.module = module;
        this.spirv = module.spirv();
    }

    /** Must run after all functions are lowered, when it is known which of them are in the module. */
    public static void declare(ModuleEmitter module) {
        AuxiliaryData data = new AuxiliaryData(module);
        for (GlobalVariable variable : module.ir().variables()) {
            if (module.symbols().isDefined(variable)) {
                int id = module.symbols().variable(variable);
                data.addAttributes(VARIABLE_ATTRIBUTE, id, variable.attributes());
                data.addMetadata(VARIABLE_METADATA, id, variable.attachments());
            }
        }
        for (Function function : module.ir().functions()) {
            if (module.symbols().isReferenced(function)) {
                int id = module.symbols().function(function).id();
                data.addAttributes(FUNCTION_ATTRIBUTE, id, function.attributes().function());
                data.addMetadata(FUNCTION_METADATA, id, function.attachments());
            }
        }
    }

    private void addAttributes(int instruction, int target, Attributes attributes) {
        for (Attribute keyword : KEYWORDS) {
            if (attributes.has(keyword)) {
                add(instruction, target, keyword.keyword());
            }
        }
        attributes.strings().forEach((key, value) -> {
            int[] values = value.isEmpty() ? new int[0] : new int[] {spirv.string(value)};
            add(instruction, target, key, values);
        });
    }

    /** Debug information and decorations are skipped, because SPIR-V has its own forms for them. */
    private void addMetadata(int instruction, int target, Attachments attachments) {
        attachments.toMap().forEach((kind, node) -> {
            Words values = kind.equals(Attachments.DEBUG) || kind.endsWith("Decorations") ? null : valuesOf(node);
            if (values != null) {
                add(instruction, target, kind, values.toArray());
            }
        });
    }

    /** Null for a node that holds more than strings and numbers, for which the set has no form. */
    private @Nullable Words valuesOf(MetadataNode node) {
        Words values = new Words();
        for (Metadata operand : node.operands()) {
            if (operand instanceof Metadata.Text text) {
                values.add(spirv.string(text.value()));
            } else if (operand instanceof Metadata.OfConstant constant && isNumber(constant.value())) {
                values.add(module.constants().id(constant.value()));
            } else {
                return null;
            }
        }
        return values;
    }

    private static boolean isNumber(Constant constant) {
        return (constant instanceof IntConstant || constant instanceof FloatConstant)
                && (constant.type() == IntType.I1 || Target.isCoreNumber(constant.type()));
    }

    private void add(int instruction, int target, String name, int... values) {
        Words operands = new Words()
                .add(spirv.instructionSet(InstructionSet.AUXILIARY_DATA))
                .add(instruction);
        operands.add(target).add(spirv.string(name)).addAll(values);
        spirv.keep(spirv.constant(Op.ExtInst, module.types().id(MarkerType.VOID), operands.toArray()));
    }
}
