package dev.spirula.lower;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Signature;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.BuiltInVariables;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.Literals;
import dev.spirula.lower.shader.Resources;
import dev.spirula.lower.shader.ShaderOperations;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.module.Declaration;
import dev.spirula.target.operation.OperandRules;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Lowers the operations that stand for one SPIR-V instruction. Most are just their operands in order. The others make a
 * constant of the module, or need to know what a pointer points to.
 */
final class OperationLowering {
    private static final String RELAXED_FORMAT = "SPV_EXT_relaxed_printf_string_address_space";

    private final FunctionEmitter out;

    /** For each sampled image, the block that made it. */
    private final Map<Value, Block> homes = new IdentityHashMap<>(2);

    OperationLowering(FunctionEmitter out) {
        this.out = out;
    }

    int lower(Instruction call, Block block) {
        SpirvOperation operation = call.spirv().operation();
        return switch (operation.source()) {
            case BUILT_IN -> BuiltInVariables.load(out, operation.number(), call.type());
            case OPENCL_STD -> extended(call, operation, block);
            case CORE ->
                operation.kind() == SpirvOperation.Kind.CONSTANT
                        ? constant(call, block)
                        : core(call, operation.number(), block);
        };
    }

    private int core(Instruction call, int opcode, Block block) {
        if (opcode == Op.AccessChain || opcode == Op.InBoundsAccessChain) {
            return accessChain(call, opcode);
        } else if (opcode == Op.SampledImage) {
            homes.put(call, block);
            return sampledImage(call);
        } else if (opcode == Op.CooperativeMatrixLengthKHR) {
            return out.value(opcode, call.type(), out.type(call.operand(0).type()));
        } else if (out.target().runsOnVulkan() && ShaderOperations.isSpecial(call)) {
            return ShaderOperations.lower(out, call, operands(call, block));
        } else if (opcode == Op.Bitcast
                && out.type(call.type()) == out.type(call.operand(0).type())) {
            return out.id(call.operand(0));
        } else if (opcode == Op.GroupAsyncCopy && out.types().hasUntypedPointers()) {
            int[] ids = out.ids(call, 0, call.argumentCount());
            return out.value(
                    Op.UntypedGroupAsyncCopyKHR,
                    call.type(),
                    ids[0],
                    ids[1],
                    ids[2],
                    elementSize(call, 1, 3),
                    ids[3],
                    ids[4],
                    ids[5]);
        } else if (call.type().isVoid()) {
            out.code().emit(opcode, operands(call, block));
            return 0;
        }
        return out.value(opcode, call.type(), operands(call, block));
    }

    private int extended(Instruction call, SpirvOperation operation, Block block) {
        if (out.target().runsOnVulkan()) {
            throw new InputException("OpenCL's function '"
                    + operation.name().substring(operation.name().indexOf('_') + 1)
                    + "' cannot be used in a shader; call an intrinsic instead");
        } else if (operation.number() == OpenClStd.printf) {
            admitFormat(call);
        } else if (operation.number() == OpenClStd.prefetch && out.types().hasUntypedPointers()) {
            int bytes = out.value(Op.IMul, call.operand(1).type(), out.id(call.operand(1)), elementSize(call, 0, 1));
            out.code().emit(Op.UntypedPrefetchKHR, out.id(call.operand(0)), bytes);
            return 0;
        }
        return out.extended(InstructionSet.OPENCL, operation.number(), call.type(), operands(call, block));
    }

    private void admitFormat(Instruction printf) {
        int space = printf.operand(0).type().addressSpace();
        if (space >= AddressSpace.INPUT) {
            throw printf.spirv().refusal("cannot read its format from address space " + space);
        } else if (space != AddressSpace.CONSTANT) {
            if (!out.environment().allowsExtension(RELAXED_FORMAT)) {
                throw printf.spirv()
                        .refusal("needs a format that is a literal or in constant memory, or --spirv-ext=+"
                                + RELAXED_FORMAT);
            }
            out.code().requireExtension(RELAXED_FORMAT);
        }
    }

    private int[] operands(Instruction call, Block block) {
        int[] words = new int[call.argumentCount()];
        for (int i = 0; i < words.length; i++) {
            Value operand = call.operand(i);
            if (call.spirv().isLiteral(i)) {
                words[i] = (int) call.immediate(i);
            } else if (operand instanceof Function function && takesFunction(call, i)) {
                words[i] = out.module().symbols().function(function).id();
            } else if (operand.type() instanceof PointerType) {
                words[i] = pointer(call, i);
            } else {
                // A sampled image serves only in its own block, and an optimiser may have moved it away from its use.
                boolean isAway = isSampledImage(operand) && homes.get(operand) != block;
                words[i] = isAway ? sampledImage((Instruction) operand) : out.id(operand);
            }
        }
        return words;
    }

    /** Some instructions name a function itself. To the others, a function is a pointer like any other. */
    private static boolean takesFunction(Instruction call, int index) {
        SpirvOperation operation = call.spirv().operation();
        return operation.source() == SpirvOperation.Source.CORE
                && !operation.isSelfContained()
                && operation.signature().parameter(index).takesAnything();
    }

    private int pointer(Instruction call, int index) {
        Value pointer = call.operand(index);
        Type pointee = pointee(call, index);
        if (out.target().isLogical(pointer.type().addressSpace()) && out.pointee(pointer) != pointee) {
            throw call.spirv().refusal("needs a pointer to " + pointee + " as argument " + (index + 1));
        }
        return out.typedPointerTo(pointee, pointer);
    }

    /** Where nothing states a pointee that matters, it is what the first such pointer was made for. */
    private Type pointee(Instruction call, int index) {
        Signature signature = call.spirv().operation().signature();
        Type stated = signature.parameter(index).hasOpenPointee()
                ? call.spirv().pointee()
                : signature.pointee(call, index, out.irTypes());
        if (stated != null) {
            return stated;
        } else if (signature.parameter(index).hasOpenPointee()) {
            return index > 0 && signature.parameter(index - 1).hasOpenPointee()
                    ? pointee(call, index - 1)
                    : out.pointee(call.operand(index));
        }
        int opcode = call.spirv().operation().number();
        boolean enqueues = opcode >= Op.EnqueueKernel && opcode <= Op.GetKernelNDrangeMaxSubGroupSize;
        return enqueues && signature.parameter(index).takesAnything() ? out.pointee(call.operand(index)) : IntType.I8;
    }

    /** An untyped pointer does not tell the size of the elements that an instruction counts. */
    private int elementSize(Instruction call, int pointer, int count) {
        return out.integer(call.operand(count).type(), out.target().layout().allocSize(pointee(call, pointer)));
    }

    static boolean isSampledImage(Value value) {
        return value instanceof Instruction call && call.isSpirv(Op.SampledImage);
    }

    private int sampledImage(Instruction call) {
        int type =
                out.spirv().type(Op.TypeSampledImage, out.type(call.operand(0).type()));
        int id = out.code().value(Op.SampledImage, type, out.id(call.operand(0)), out.id(call.operand(1)));
        if (out.target().runsOnVulkan()
                && (Resources.isNonUniformHandle(call.operand(0)) || Resources.isNonUniformHandle(call.operand(1)))) {
            out.code().decorate(id, Decoration.NonUniform);
        }
        return id;
    }

    /** The base points to what its variable holds. This is how an element of a cooperative matrix is reached. */
    private int accessChain(Instruction call, int opcode) {
        Type base = out.pointee(call.operand(0));
        Type type = base;
        Words operands = new Words().add(out.uncast(call.operand(0)));
        for (int i = 1; i < call.argumentCount(); i++) {
            long index = !(type instanceof StructType)
                    ? 0
                    : call.operand(i) instanceof IntConstant known ? known.unsigned() : -1;
            Type member = OperandRules.member(type, index);
            if (member == null) {
                throw call.spirv().refusal("finds no such member in " + type);
            }
            type = member;
            operands.add(out.id(call.operand(i)));
        }
        return out.accessChain(opcode, call, base, type, operands.toArray());
    }

    private int constant(Instruction call, Block block) {
        int opcode = call.spirv().operation().number();
        if (opcode == Op.SpecConstant) {
            return specConstant(call);
        }
        int[] operands = operands(call, block);
        for (int i = 0; opcode == Op.SpecConstantComposite && i < operands.length; i++) {
            if (FunctionEmitter.isLocal(operands[i])) {
                return out.value(Op.CompositeConstruct, call.type(), operands);
            }
        }
        return out.spirv().constant(opcode, out.type(call.type()), operands);
    }

    /** The operands are the constant's id for the host, and its default. */
    private int specConstant(Instruction call) {
        long bits = call.operand(1) instanceof FloatConstant real ? real.bits() : call.immediate(1);
        int type = out.type(call.type());
        Declaration constant = call.type() == IntType.I1
                ? out.spirv().declare(bits == 0 ? Op.SpecConstantFalse : Op.SpecConstantTrue, type)
                : out.spirv().declare(Op.SpecConstant, type, Literals.of(call.type(), bits));
        return constant.decorate(Decoration.SpecId, (int) call.immediate(0)).intern();
    }
}
