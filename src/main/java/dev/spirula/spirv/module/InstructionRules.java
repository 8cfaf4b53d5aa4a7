package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.FPEncoding;
import dev.spirula.spirv.GroupOperation;
import dev.spirula.spirv.ImageFormat;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.Environment.Api;
import dev.spirula.spirv.grammar.Feature;
import java.util.List;

/** What instructions in functions need beyond the grammar, because it depends on their types or operands. */
final class InstructionRules {
    /** Word indices within an instruction that has a result type. */
    private static final int TYPE = 1;

    private static final int FIRST_OPERAND = 3;

    private static final int TARGET = 1;
    private static final int ATOMIC_STORE_VALUE = 4;
    private static final int IMAGE_WRITE_IMAGE = 1;
    private static final int IMAGE_WRITE_MASK = 4;
    private static final int IMAGE_READ_MASK = 5;
    private static final int GROUP_OPERATION = 4;

    private static final Feature WHOLE_SELECT =
            new Feature("a choice between whole composites", Version.V1_4, Version.V1_6, new int[0], List.of());

    private final boolean vulkan;
    private final Scanner scanner;
    private final Globals globals;
    private int variables;

    InstructionRules(Environment environment, Scanner scanner) {
        this.vulkan = environment.api() == Api.VULKAN;
        this.scanner = scanner;
        this.globals = scanner.globals;
    }

    /** Applies the rules to the instruction that the scanner has just checked. */
    void apply(int[] words, int start) {
        int opcode = Encoding.opcode(words[start]);
        switch (opcode) {
            case Op.Store, Op.CopyMemorySized -> write(words[start + TARGET]);
            case Op.AtomicStore -> {
                write(words[start + TARGET]);
                atomic(scanner.typeOf(words[start + ATOMIC_STORE_VALUE]));
            }
            case Op.AtomicFAddEXT -> floatAtomic(words[start + TYPE], true);
            case Op.AtomicFMinEXT, Op.AtomicFMaxEXT -> floatAtomic(words[start + TYPE], false);
            case Op.ImageRead, Op.ImageSparseRead -> {
                storageImage(words[start + FIRST_OPERAND], "reading", Capability.StorageImageReadWithoutFormat);
                mipmap(words, start, IMAGE_READ_MASK);
            }
            case Op.ImageWrite -> {
                storageImage(words[start + IMAGE_WRITE_IMAGE], "writing", Capability.StorageImageWriteWithoutFormat);
                mipmap(words, start, IMAGE_WRITE_MASK);
            }
            case Op.Variable, Op.UntypedVariableKHR ->
                Limits.checkSpirv(++variables, Limits.LOCAL_VARIABLES, "variables in a function");
            case Op.AccessChain, Op.InBoundsAccessChain, Op.CompositeExtract -> indices(words[start], 1);
            case Op.InBoundsPtrAccessChain, Op.CompositeInsert -> indices(words[start], 2);
            case Op.PtrAccessChain -> {
                indices(words[start], 2);
                variablePointer(words[start + TYPE]);
            }
            case Op.Dot -> floatDot(words[start + TYPE]);
            case Op.SDot, Op.UDot, Op.SUDot, Op.SDotAccSat, Op.UDotAccSat, Op.SUDotAccSat ->
                integerDot(scanner.typeOf(words[start + FIRST_OPERAND]));
            case Op.Select -> select(words[start + TYPE], scanner.typeOf(words[start + FIRST_OPERAND]));
            case Op.Phi, Op.FunctionCall -> variablePointer(words[start + TYPE]);
            default -> {
                if (opcode >= Op.AtomicLoad && opcode <= Op.AtomicXor) {
                    atomic(words[start + TYPE]);
                } else if (opcode >= Op.GroupNonUniformIAdd && opcode <= Op.GroupNonUniformLogicalXor) {
                    groupArithmetic(words[start + GROUP_OPERATION]);
                }
            }
        }
    }

    private void write(int pointer) {
        int storage = globals.get(scanner.typeOf(pointer)).operand(0);
        if (storage == StorageClass.UniformConstant
                || storage == StorageClass.Input
                || storage == StorageClass.PushConstant) {
            String memory = storage == StorageClass.Input
                    ? "an input"
                    : storage == StorageClass.PushConstant ? "a push constant" : "constant memory";
            throw new InputException("this writes to " + memory + ", which is read-only");
        }
    }

    private void atomic(int type) {
        Global value = globals.get(type);
        if (value.opcode() == Op.TypeInt && value.operand(0) == Long.SIZE) {
            scanner.need("a 64-bit atomic", Capability.Int64Atomics);
        }
    }

    private void floatAtomic(int type, boolean adds) {
        FloatAtomics kind = FloatAtomics.of(globals.get(type));
        scanner.need(kind.describe(adds), kind.capability(adds));
    }

    private void storageImage(int handle, String access, int capability) {
        if (vulkan) {
            ImageShape image = new ImageShape(globals.get(scanner.typeOf(handle)));
            if (image.type().opcode() == Op.TypeImage
                    && image.format() == ImageFormat.Unknown
                    && image.dim() != Dim.SubpassData) {
                scanner.need(access + " an image of unknown format", capability);
            }
        }
    }

    /** Only Vulkan needs a capability here. Other OpenCL compilers declare none, so drivers expect none. */
    private void mipmap(int[] words, int start, int mask) {
        if (vulkan && mask < Encoding.length(words[start]) && (words[start + mask] & ImageOperands.Lod) != 0) {
            scanner.need("a level of detail in a storage image", Capability.ImageReadWriteLodAMD);
        }
    }

    private void floatDot(int type) {
        Global result = globals.get(type);
        if (result.operandCount() > 1 && result.operand(1) == FPEncoding.BFloat16KHR) {
            scanner.need("a dot product of bfloats", Capability.BFloat16DotProductKHR);
        }
    }

    private void integerDot(int operandType) {
        Global type = globals.get(operandType);
        if (type.opcode() != Op.TypeVector) {
            scanner.need("a dot product of packed bytes", Capability.DotProductInput4x8BitPacked);
        } else if (type.operand(1) == Integer.BYTES
                && globals.scalarOf(operandType).operand(0) == Byte.SIZE) {
            scanner.need("a dot product of four bytes", Capability.DotProductInput4x8Bit);
        } else {
            scanner.need("a dot product of integers", Capability.DotProductInputAll);
        }
    }

    private static void indices(int firstWord, int otherOperands) {
        Limits.checkSpirv(
                Encoding.length(firstWord) - FIRST_OPERAND - otherOperands, Limits.INDICES, "indices in one access");
    }

    private void select(int resultType, int conditionType) {
        Global result = globals.get(resultType);
        boolean composite =
                result.opcode() == Op.TypeVector || result.opcode() == Op.TypeArray || result.opcode() == Op.TypeStruct;
        if (composite && globals.get(conditionType).opcode() == Op.TypeBool) {
            scanner.need(WHOLE_SELECT);
        } else {
            variablePointer(resultType);
        }
    }

    private void variablePointer(int typeId) {
        if (!vulkan) {
            return;
        }
        Global type = globals.get(typeId);
        if (type.opcode() == Op.TypePointer && type.operand(0) == StorageClass.StorageBuffer) {
            scanner.need("a computed pointer to a buffer", Capability.VariablePointersStorageBuffer);
        } else if (type.opcode() == Op.TypePointer && type.operand(0) == StorageClass.Workgroup) {
            scanner.need("a computed pointer to workgroup memory", Capability.VariablePointers);
        }
    }

    /** The other group operations name their own capability in the grammar. */
    private void groupArithmetic(int operation) {
        if (operation <= GroupOperation.ExclusiveScan) {
            scanner.need("a reduction or scan over a wave or subgroup", Capability.GroupNonUniformArithmetic);
        }
    }
}
