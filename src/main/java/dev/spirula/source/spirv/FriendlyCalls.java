package dev.spirula.source.spirv;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.mangling.MangledName;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.source.builtin.Suffixes;
import dev.spirula.source.opencl.Images;
import dev.spirula.source.opencl.Numbers;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Syntax;
import dev.spirula.target.operation.SpirvOperations;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The calls of SPIR-V friendly IR, {@code __spirv_<Op>} and {@code __spirv_ocl_<name>}, whose arguments are operands. */
public final class FriendlyCalls {
    private static final int BRAIN_FLOAT_NAN = 0x7FC0;
    private static final int EXTENSIONS = ImageOperands.SignExtend | ImageOperands.ZeroExtend;

    /** The argument of a matrix multiplication that is its mask, and the first bit of that which the grammar lacks. */
    private static final int MATRIX_OPERANDS = 3;

    private static final int FIRST_DRAFT_BIT = 0x20;

    private FriendlyCalls() {}

    /** The operation of a call that has a row of its own, and so is known to name one. */
    public static SpirvOperation operation(BuiltinCall call) {
        return Objects.requireNonNull(call.name.friendlyOperation());
    }

    /** Any instruction of the grammar; null for one that only a draft of an extension has. */
    public static @Nullable Value instruction(BuiltinCall call) {
        SpirvOperation operation = call.name.friendlyOperation();
        if (operation == null || needsDraft(call, operation)) {
            return null;
        } else if (operation.source() == SpirvOperation.Source.OPENCL_STD) {
            return call.apply(operation, call.type, call.arguments());
        }
        Syntax syntax = Grammar.require(operation.number());
        int opcode = syntax.opcode();
        if (operation.kind() != SpirvOperation.Kind.CONSTANT && isStructural(syntax)) {
            throw call.refusal("names an instruction that a call cannot stand for");
        } else if (syntax.hasResultType() == call.type.isVoid()) {
            throw call.refusal(syntax.hasResultType() ? "must return a value" : "must return void");
        }
        Value[] operands = withTexelExtension(call, syntax);
        boolean resizes = opcode == Op.SConvert || opcode == Op.UConvert || opcode == Op.FConvert;
        if (resizes && operands.length == 1 && operands[0].type() == call.type) {
            return operands[0];
        }
        String name = call.name.mangled().base();
        Value result = call.apply(operation, call.type, operands);
        return Numbers.decorated(call, result, Suffixes.saturates(name), Suffixes.rounding(name));
    }

    /** SPV_INTEL_joint_matrix is a draft outside the grammar. A call with its operand bits is imported, like its own instructions. */
    private static boolean needsDraft(BuiltinCall call, SpirvOperation operation) {
        return operation.isCore(Op.CooperativeMatrixMulAddKHR)
                && call.target.allowsExtension("SPV_INTEL_joint_matrix")
                && call.count() > MATRIX_OPERANDS
                && call.argument(MATRIX_OPERANDS) instanceof IntConstant mask
                && mask.unsigned() >= FIRST_DRAFT_BIT;
    }

    /** Whether the instruction declares something, or is part of the shape of a function. */
    private static boolean isStructural(Syntax syntax) {
        int opcode = syntax.opcode();
        return (opcode > Op.Nop && opcode <= Op.Variable)
                || (opcode >= Op.Decorate && opcode <= Op.GroupMemberDecorate)
                || (opcode >= Op.Phi && opcode <= Op.Unreachable)
                || syntax.hasResult() != syntax.hasResultType();
    }

    /** An image of OpenCL does not say whether its integers are signed, so an access must, if the function's name tells. */
    private static Value[] withTexelExtension(BuiltinCall call, Syntax syntax) {
        Value[] operands = call.arguments();
        int place = syntax.operands().size() - 1;
        if (place < 0
                || operands.length < place
                || !syntax.operands().get(place).kind().name().equals("ImageOperands")) {
            return operands;
        }
        MangledName name = call.name.mangled();
        boolean writes = syntax.opcode() == Op.ImageWrite;
        MangledName.SourceType texel = writes ? name.parameter(2) : name.result();
        int mask = place < operands.length ? call.literal(place) : ImageOperands.None;
        boolean isTold = texel.data() != null || name.base().contains("_R");
        if (isTold && (mask & EXTENSIONS) == 0 && (writes ? operands[2].type() : call.type).holdsIntegers()) {
            mask |= Images.extension(call, texel.unsigned() || name.base().contains("_Ru"));
        }
        Value[] masked = Arrays.copyOf(operands, Math.max(operands.length, place + 1));
        masked[place] = IntConstant.i32(mask);
        return mask == ImageOperands.None && masked.length == place + 1 ? Arrays.copyOf(operands, place) : masked;
    }

    /** {@code __spirv_SpecConstant(id, default)}. A bool may be held in a byte, as either of the two. */
    public static Value specConstant(BuiltinCall call) {
        Value given = call.argument(1);
        if (!(given instanceof IntConstant || given instanceof FloatConstant)) {
            throw call.refusal("needs a constant number as its default");
        } else if (call.type != given.type()
                && !(call.type instanceof IntType
                        && given instanceof IntConstant
                        && (call.type == IntType.I1 || given.type() == IntType.I1))) {
            throw call.refusal("needs a default of its own type");
        } else if (call.type.scalarBits() > Long.SIZE) {
            throw call.refusal("takes numbers of at most 64 bits");
        }
        return call.emitAsGiven(Op.SpecConstant, call.type, IntConstant.i32(call.literal(0)), given);
    }

    /** If a member is computed, as a bool that is held in a byte is, then so is the whole. */
    public static Value specComposite(BuiltinCall call) {
        if (call.count() != call.type.memberCount() || !(call.type.isAggregate() || call.type.isVector())) {
            throw call.refusal("needs an argument for each member of " + call.type);
        }
        Value[] members = call.arguments();
        for (int i = 0; i < members.length; i++) {
            Type member = call.type.member(i);
            if (members[i].type() == IntType.I1 && member instanceof IntType) {
                members[i] = call.truth(members[i], member);
            } else if (members[i].type() != member) {
                throw call.refusal("needs " + member + " as argument " + (i + 1));
            }
        }
        return call.result(Op.SpecConstantComposite, members);
    }

    /** SYCL repeats the storage class of the result as a second argument. */
    public static Value castSpace(BuiltinCall call) {
        return call.builder.cast(Opcode.ADDRSPACE_CAST, call.argument(0), call.type);
    }

    /** The instruction gives 32 bits, where SYCL's headers declare a {@code size_t}. */
    public static Value matrixLength(BuiltinCall call) {
        return call.builder.zextOrTrunc(
                call.apply(Op.CooperativeMatrixLengthKHR, IntType.I32, call.argument(0)), call.type);
    }

    /** OpenCL's drivers reject these instructions, so a kernel computes the two halves of the product. */
    public static Value multiplyExtended(BuiltinCall call) {
        SpirvOperation operation = operation(call);
        Value[] factors = call.arguments();
        if (call.target.runsOnVulkan() || factors.length != 2) {
            return call.apply(operation, call.type, factors);
        }
        Value high = call.apply(
                operation.isCore(Op.UMulExtended) ? Intrinsic.UMUL_HIGH : Intrinsic.SMUL_HIGH,
                factors[0].type(),
                factors);
        return call.result(Op.CompositeConstruct, call.builder.mul(factors[0], factors[1]), high);
    }

    /** {@code OpenCL.std} does not know bfloat, which may also be held as an integer. */
    public static Value notANumber(BuiltinCall call) {
        if (call.type.holdsFloats() && call.type.scalar() != FloatType.BFLOAT) {
            return call.apply(SpirvOperations.openCl(OpenClStd.nan), call.type, call.argument(0));
        } else if (call.type.scalarBits() != Short.SIZE) {
            throw call.refusal("has no form that returns " + call.type);
        }
        return call.builder.bitcast(
                Constant.integer(call.builder.types().bitsOf(call.type), BRAIN_FLOAT_NAN), call.type);
    }
}
