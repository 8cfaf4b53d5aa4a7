package dev.spirula.lower.builtin;

import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.builtin.DotProductBuiltins.Signs;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * SPIR-V friendly IR: {@code __spirv_<Op>}, {@code __spirv_ocl_<name>} and {@code __spirv_BuiltIn<Name>}. Any name in
 * the grammar is taken. The rows here are only those that are more than an instruction with the call's arguments.
 */
final class SpirvBuiltins {
    static final String PREFIX = "__spirv_";

    private static final String EXTENDED = "ocl_";
    private static final String VARIABLE = "BuiltIn";

    private SpirvBuiltins() {}

    static @Nullable Builtin find(String fullName, FunctionType type) {
        String name = fullName.substring(PREFIX.length());
        if (name.startsWith(EXTENDED)) {
            return ExtendedInstruction.find(name.substring(EXTENDED.length()));
        } else if (name.startsWith(VARIABLE)) {
            return WorkItemBuiltins.variable(name.substring(VARIABLE.length()), type);
        }
        int suffixes = name.indexOf('_');
        Syntax syntax = Grammar.instruction(suffixes < 0 ? name : name.substring(0, suffixes));
        return syntax == null ? null : find(syntax.opcode());
    }

    private static @Nullable Builtin find(int opcode) {
        return switch (opcode) {
            case Op.SpecConstant -> new Builtin("_(k_)", SpirvConstants::specialized);
            case Op.SpecConstantComposite -> new Builtin("_(*)", SpirvConstants::composite);
            case Op.ConstantSampler, Op.ConstantPipeStorage, Op.ConstantNull, Op.Undef ->
                new Builtin("T(*)", call -> SpirvConstants.fromLiterals(call, opcode));
            case Op.GenericCastToPtrExplicit -> new Builtin("p(p*)", AddressSpaceBuiltins::cast);
            // SYCL repeats the storage class of the result as an argument.
            case Op.GenericCastToPtr -> new Builtin("p(p*)", call -> call.result(opcode, call.id(0)));
            case Op.AccessChain, Op.UntypedAccessChainKHR -> accessChain(Op.AccessChain);
            case Op.InBoundsAccessChain, Op.UntypedInBoundsAccessChainKHR -> accessChain(Op.InBoundsAccessChain);
            case Op.GroupAsyncCopy -> TransferBuiltins.groupCopy();
            case Op.CooperativeMatrixLengthKHR -> new Builtin("k(h)", SpirvBuiltins::matrixLength);
            case Op.SConvert, Op.UConvert, Op.FConvert ->
                new Builtin(
                        "_(_)",
                        call -> call.type() == call.type(0) ? call.id(0) : SpirvInstruction.lower(call, opcode));
            case Op.UMulExtended -> multiplyExtended(opcode, OpenClStd.u_mul_hi);
            case Op.SMulExtended -> multiplyExtended(opcode, OpenClStd.s_mul_hi);
            // These have a fallback for modules that may not use them.
            case Op.SDot -> DotProductBuiltins.plain(Signs.SS);
            case Op.UDot -> DotProductBuiltins.plain(Signs.UU);
            case Op.SUDot -> DotProductBuiltins.plain(Signs.SU);
            case Op.SDotAccSat -> DotProductBuiltins.accumulating(Signs.SS);
            case Op.UDotAccSat -> DotProductBuiltins.accumulating(Signs.UU);
            case Op.SUDotAccSat -> DotProductBuiltins.accumulating(Signs.SU);
            case Op.BitFieldInsert -> BitBuiltins.find("bitfield_insert");
            case Op.BitFieldSExtract -> BitBuiltins.find("bitfield_extract_signed");
            case Op.BitFieldUExtract -> BitBuiltins.find("bitfield_extract_unsigned");
            case Op.BitReverse -> BitBuiltins.find("bit_reverse");
            case Op.ConvertFToBF16INTEL -> BrainFloatBuiltins.narrowing();
            case Op.ConvertBF16ToFINTEL -> BrainFloatBuiltins.widening();
            // These are deprecated, and mean the same as their successors.
            case Op.LessOrGreater -> SpirvInstruction.row("_(FF)", Op.FOrdNotEqual);
            case Op.AtomicCompareExchangeWeak -> SpirvInstruction.row("_(*)", Op.AtomicCompareExchange);
            default -> SpirvInstruction.row("_(*)", opcode);
        };
    }

    /** The instruction gives 32 bits, where SYCL's headers declare a {@code size_t}. */
    private static int matrixLength(BuiltinCall call) {
        FunctionEmitter out = call.out();
        int length = out.value(Op.CooperativeMatrixLengthKHR, IntType.I32, out.type(call.type(0)));
        return out.resize(length, IntType.I32, call.type());
    }

    /** The base points to what its variable holds. This is how an element of a cooperative matrix is reached. */
    private static Builtin accessChain(int opcode) {
        return new Builtin("p(p*)", call -> {
            FunctionEmitter out = call.out();
            Type base = out.pointee(call.argument(0));
            Type type = base;
            Words operands = new Words().add(out.uncast(call.argument(0)));
            for (int i = 1; i < call.count(); i++) {
                type = member(call, type, i);
                operands.add(call.id(i));
            }
            return out.accessChain(opcode, call.instruction(), base, type, operands.toArray());
        });
    }

    private static Type member(BuiltinCall call, Type container, int argument) {
        if (container instanceof TargetType matrix && !matrix.typeParameters().isEmpty()) {
            return matrix.typeParameters().getFirst();
        }
        int index = container instanceof StructType ? call.literal(argument) : 0;
        if (index < 0 || index >= container.memberCount()) {
            throw call.refusal("finds no such member in " + container);
        }
        return container.member(index);
    }

    /** OpenCL drivers reject these instructions. */
    private static Builtin multiplyExtended(int opcode, int highHalf) {
        return new Builtin("_(*)", call -> {
            FunctionEmitter out = call.out();
            if (out.target().isShader()) {
                return SpirvInstruction.lower(call, opcode);
            }
            int[] factors = {call.id(0), call.id(1)};
            return call.result(
                    Op.CompositeConstruct,
                    out.value(Op.IMul, call.type(0), factors),
                    out.extended(InstructionSet.OPENCL, highHalf, call.type(0), factors));
        });
    }
}
