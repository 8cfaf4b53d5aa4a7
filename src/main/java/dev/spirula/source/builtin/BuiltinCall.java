package dev.spirula.source.builtin;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.mangling.MangledName;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.operation.Signature;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.operation.Term;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.target.Target;
import dev.spirula.target.operation.OperandRules;
import dev.spirula.target.operation.SpirvBuilder;
import dev.spirula.target.operation.SpirvOperations;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One call of a builtin, and the means to build what it becomes. A value that is passed {@code byval} or returned through
 * {@code sret} looks like any other here, and the {@code sret} pointer is not among the arguments.
 */
public final class BuiltinCall extends SpirvBuilder {
    private static final String MAXIMUM_ERROR = "fpbuiltin-max-error";

    public final Instruction instruction;
    public final BuiltinName name;

    /** The type of the result. */
    public final Type type;

    /** The operand that is argument 0. */
    private final int first;

    private final int firstNewId;

    /** The last operation or intrinsic that was built. It takes over the call's flags and metadata. */
    private @Nullable Instruction principal;

    public BuiltinCall(Instruction instruction, BuiltinName name, Builder builder, Target target) {
        super(builder, target, name.title());
        this.instruction = instruction;
        this.name = name;
        Type returned = instruction.argumentCount() > 0 ? inMemory(0, Attribute.STRUCT_RETURN) : null;
        this.type = returned == null ? instruction.type() : returned;
        this.first = returned == null ? 0 : 1;
        this.firstNewId = builder.function().valueCount();
    }

    /**
     * The type of a value that is passed in memory, or null if the operand lacks the attribute. C++ passes a class in
     * this way even if it only wraps a number, which is then what the instruction wants.
     */
    private @Nullable Type inMemory(int operand, Attribute passing) {
        Attributes attributes = instruction.callAttributes().parameter(operand);
        if (!attributes.has(passing)) {
            attributes = ((Function) instruction.callee()).attributes().parameter(operand);
        }
        Type passed = attributes.has(passing) ? attributes.pointee() : null;
        boolean unwraps = passed != null && name.isReserved() && !name.key().contains("Composite");
        while (unwraps && passed instanceof StructType wrapper && wrapper.memberCount() == 1) {
            passed = wrapper.member(0);
        }
        return passed;
    }

    // Arguments

    public int count() {
        return instruction.argumentCount() - first;
    }

    public Value argument(int index) {
        if (index >= count()) {
            throw refusal("has too few arguments");
        }
        Value operand = instruction.operand(first + index);
        Type passed = operand.type() instanceof PointerType ? inMemory(first + index, Attribute.BY_VALUE) : null;
        return passed == null
                ? operand
                : builder.load(passed, operand, builder.layout().alignment(passed));
    }

    public Value[] arguments() {
        Value[] arguments = new Value[count()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = argument(i);
        }
        return arguments;
    }

    /** An integer argument at 32 bits. */
    public Value word(int index) {
        return argument(index) instanceof IntConstant
                ? IntConstant.i32(literal(index))
                : builder.zextOrTrunc(argument(index), IntType.I32);
    }

    /** An argument that must be a constant. */
    public int literal(int index) {
        if (argument(index) instanceof IntConstant constant) {
            return (int) constant.unsigned();
        }
        throw refusal("needs a constant as argument " + (index + 1));
    }

    /** Whether an argument, or what it points to, is of an unsigned type in the source. */
    public boolean isUnsigned(int index) {
        return name.mangled().parameter(index).unsigned();
    }

    // Building

    /** An instruction that gives the call's result. */
    public Value result(int opcode, Value... operands) {
        return apply(SpirvOperations.core(opcode), type, operands);
    }

    public Value apply(int opcode, Type result, Value... operands) {
        return apply(SpirvOperations.core(opcode), result, operands);
    }

    /**
     * Builds an operation and checks its types. Where it wants bools, integers serve, and so do scalars where it wants
     * vectors. It may change {@code operands}.
     */
    public Value apply(SpirvOperation operation, Type result, Value... operands) {
        if (BrainFloatOperands.needStandIn(this, operation, result, operands)) {
            return BrainFloatOperands.applyOnStandIn(this, operation, result, operands);
        }
        Type own = adapt(operation.signature(), result, operands);
        Type pointee = statedPointee(operation, own, operands);
        if (operation.name().startsWith("Atomic")
                || operation.isCore(Op.GroupAsyncCopy)
                || operation.isOpenCl(OpenClStd.prefetch)) {
            Arrays.setAll(operands, i -> inGlobalMemory(operands[i]));
        }
        Instruction built = emit(operation, own, pointee, operands);
        String mismatch = OperandRules.mismatch(built, builder.layout());
        boolean isOwn = mismatch == null || name.key().equals(BuiltinName.FRIENDLY_PREFIX + operation.name());
        return adopt(built, isOwn ? mismatch : "as __spirv_" + operation.name() + ", " + mismatch, result);
    }

    /** Some instructions take SYCL's kinds of unified memory only as global memory. */
    private Value inGlobalMemory(Value operand) {
        boolean isUnified = operand.type() instanceof PointerType pointer && AddressSpace.isUnified(pointer.space());
        return isUnified
                ? builder.cast(Opcode.ADDRSPACE_CAST, operand, builder.types().pointer(AddressSpace.GLOBAL))
                : operand;
    }

    /** Builds an intrinsic as {@link #apply(SpirvOperation, Type, Value...)} does an operation. A flag that allows poison is left out of {@code operands}, and is false. */
    public Value apply(Intrinsic intrinsic, Type result, Value... operands) {
        Signature signature = intrinsic.signature();
        Type own = adapt(signature, result, operands);
        Value[] all = operands;
        if (signature.parameter(operands.length).wantsBools()) {
            all = Arrays.copyOf(operands, operands.length + 1);
            all[operands.length] = IntConstant.FALSE;
        }
        Instruction built = builder.intrinsic(intrinsic, own, all);
        return adopt(built, signature.mismatch(built, builder.layout()), result);
    }

    /** Fits {@code operands} to a signature, and returns the type that the result then has. */
    private Type adapt(Signature signature, Type result, Value[] operands) {
        for (int i = 0; i < operands.length; i++) {
            Term term = signature.parameter(i);
            Type given = operands[i].type();
            if (term.wantsBools() && given.holdsIntegers() && !given.holdsBools()) {
                operands[i] = builder.compare(Predicate.NE, operands[i], 0);
            } else if (term.sharesLanes() && result.isVector() && given.scalarBits() > 0 && !given.isVector()) {
                operands[i] = splat(builder.types().withScalar(result, given), operands[i]);
            }
        }
        return signature.result().wantsBools() && result.holdsIntegers()
                ? builder.types().withScalar(result, IntType.I1)
                : result;
    }

    /** One SPIR-V instruction serves where LLVM needs two, provided that the legaliser will leave the type as it is. */
    public Value splat(Type vector, Value lane) {
        if (lane instanceof Constant || !Target.isCoreNumber(vector) || !target.isCoreVectorLength(vector.lanes())) {
            return builder.splat(vector, lane);
        }
        Value[] lanes = new Value[vector.lanes()];
        Arrays.fill(lanes, lane);
        return emit(Op.CompositeConstruct, vector, lanes);
    }

    private Value adopt(Instruction built, @Nullable String mismatch, Type result) {
        if (mismatch != null) {
            throw refusal("has no form with the signature " + instruction.call().signature() + ": " + mismatch);
        }
        Value token = instruction.convergenceToken();
        if (token != null
                && built.opcode() == Opcode.SPIRV
                && !built.spirv().operation().isSelfContained()) {
            built.addConvergenceToken(token);
        }
        principal = built;
        return built.type() == result ? built : truth(built, result);
    }

    /** Bools as integers. In OpenCL C, true is 1 in a scalar and -1 in each lane of a vector. */
    public Value truth(Value bools, Type result) {
        return builder.cast(result.isVector() ? Opcode.SEXT : Opcode.ZEXT, bools, result);
    }

    /** What the mangling says that the pointer points to whose pointee the signature leaves open. */
    private @Nullable Type statedPointee(SpirvOperation operation, Type result, Value[] operands) {
        int open = 0;
        while (open < operands.length && !operation.signature().parameter(open).hasOpenPointee()) {
            open++;
        }
        int argument = open == operands.length
                ? -1
                : Arrays.asList(instruction.copyOperands()).indexOf(operands[open]);
        if (argument < first) {
            return null;
        }
        MangledName.SourceType stated = name.mangled().parameter(argument - first);
        Type data = stated.data();
        if (data != null) {
            return stated.pointers() == 1 && (Target.isCoreNumber(data) || target.hasExtendedType(data.scalar()))
                    ? data
                    : null;
        }
        // A matrix's stride counts its components, unless the pointer is known to point to something else.
        Type matrix = result.isVoid() && operands.length > 1 ? operands[1].type() : result;
        return Handles.isMatrix(matrix) ? Handles.numbersOf(matrix) : null;
    }

    /** Hands {@code result} to the caller, and returns what replaces the call; null if that has no value. */
    public @Nullable Value deliver(Value result) {
        Instruction heir = principal != null
                ? principal
                : result instanceof Instruction built && built.id() >= firstNewId ? built : null;
        if (heir != null) {
            bequeath(heir);
        }
        if (first > 0) {
            builder.store(instruction.operand(0), result, builder.layout().alignment(type));
        }
        return instruction.type().isVoid() ? null : result;
    }

    private void bequeath(Instruction heir) {
        if (heir.opcode().isCall() && heir.type().holdsFloats()) {
            heir.setFlags(heir.flags() | (instruction.flags() & Flags.FAST_MATH));
        }
        if (instruction.attachments() != Attachments.NONE) {
            heir.setAttachments(
                    DecorationNodes.addAll(instruction.attachments(), DecorationNodes.all(heir.attachments())));
        }
        String error = instruction.callAttributes().function().string(MAXIMUM_ERROR);
        if (error != null && target.environment().allowsDecoration(Decoration.FPMaxErrorDecorationINTEL)) {
            try {
                decorate(heir, Decoration.FPMaxErrorDecorationINTEL, Float.floatToIntBits(Float.parseFloat(error)));
            } catch (NumberFormatException e) {
                throw new InputException("the attribute \"" + MAXIMUM_ERROR + "\" must be a number");
            }
        }
    }
}
