package dev.spirula.source.vulkan;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.MemoryAccess;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.target.Target;
import dev.spirula.target.operation.SpirvBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Restates as plain IR those of OpenCL's operations that need the capability Kernel or {@code OpenCL.std}, apart from
 * math, images and the functions of groups.
 *
 * <pre>
 * call i32 @__spirv_ocl_u_hadd(%x, %y)     becomes   (%x &amp; %y) + ((%x ^ %y) &gt;&gt; 1)
 * call i32 @__spirv_AtomicIAdd(%p, ...)    becomes   atomicrmw add ptr %p, ...
 * </pre>
 */
public final class RestateOpenCl {
    private static final String EVENT = "spirv.Event";

    private final Target target;

    private RestateOpenCl(Target target) {
        this.target = target;
    }

    public static void run(IrModule module, Function function, Target target) {
        RestateOpenCl pass = new RestateOpenCl(target);
        Rewriter.rewrite(module, function, RestateOpenCl::mayBeForeign, pass::restate);
    }

    private static boolean mayBeForeign(Instruction instruction) {
        return switch (instruction.opcode()) {
            case SPIRV -> instruction.spirv().operation().source() != SpirvOperation.Source.BUILT_IN;
            case INTRINSIC -> instruction.is(Intrinsic.GENERIC_CAST_TO_PTR_EXPLICIT);
            case LOAD, STORE -> Handles.isNamed(instruction.accessedType(), EVENT);
            default -> instruction.opcode().isCast() && Conversions.isDecorated(instruction);
        };
    }

    private @Nullable Value restate(Instruction instruction, Builder builder) {
        return switch (instruction.opcode()) {
            case SPIRV -> operation(instruction, builder);
            case INTRINSIC -> inSpace(instruction.operand(0), instruction.type(), builder);
            // A copy has ended when its call returns, so an event says nothing.
            case LOAD -> Constant.zero(instruction.type());
            case STORE -> null;
            default -> new Conversions(instruction, builder).restate(instruction.opcode());
        };
    }

    private @Nullable Value operation(Instruction call, Builder builder) {
        SpirvOperation operation = call.spirv().operation();
        if (operation.source() == SpirvOperation.Source.OPENCL_STD) {
            return operation.isSelfContained()
                    ? new IntegerFunctions(call, builder).restate()
                    : new VectorAccesses(call, builder).restate();
        } else if (operation.ordersMemory()) {
            return new Synchronization(call, new SpirvBuilder(builder, target, call.title())).restate();
        }
        Opcode cast = Handles.isMatrix(call.type()) ? null : Conversions.castOf(call);
        return cast != null ? new Conversions(call, builder).restate(cast) : core(call, operation.number(), builder);
    }

    private @Nullable Value core(Instruction call, int opcode, Builder builder) {
        if (opcode >= Op.ReadPipe && opcode <= Op.BuildNDRange) {
            throw call.spirv().refusal("needs a pipe or a queue on the device, and Vulkan has neither");
        } else if (call.argumentCount() == 0) {
            return call;
        }
        Value x = call.operand(0);
        Type type = call.type();
        boolean isLong =
                x.type().isVector() && !target.isLegalVectorLength(x.type().lanes());
        return switch (opcode) {
            case Op.SignBitSet ->
                builder.compare(
                        Predicate.SLT, builder.bitcast(x, builder.types().bitsOf(x.type())), 0);
            case Op.IsFinite -> builder.intrinsic(Intrinsic.IS_FINITE, type, x);
            case Op.IsNormal -> builder.intrinsic(Intrinsic.IS_NORMAL, type, x);
            case Op.Ordered -> builder.compare(Predicate.F_ORD, x, call.operand(1));
            case Op.Unordered -> builder.compare(Predicate.F_UNO, x, call.operand(1));
            case Op.Any -> isLong ? builder.intrinsic(Intrinsic.REDUCE_OR, type, x) : call;
            case Op.All -> isLong ? builder.intrinsic(Intrinsic.REDUCE_AND, type, x) : call;
            case Op.Dot -> isLong ? builder.intrinsic(Intrinsic.FDOT, type, x, call.operand(1)) : call;
            case Op.BitCount ->
                x.type().scalarBits() == Integer.SIZE
                        ? call
                        : builder.zextOrTrunc(builder.intrinsic(Intrinsic.CTPOP, x.type(), x), type);
            case Op.PtrEqual -> builder.compare(Predicate.EQ, x, call.operand(1));
            case Op.PtrNotEqual -> builder.compare(Predicate.NE, x, call.operand(1));
            case Op.PtrDiff ->
                throw call.spirv()
                        .refusal("counts elements, which a pointer lacks on Vulkan; subtract the results of ptrtoint");
            case Op.GenericPtrMemSemantics ->
                builder.select(
                        isInSpace(x, AddressSpace.WORKGROUP, builder),
                        IntConstant.i32(MemorySemantics.WorkgroupMemory),
                        IntConstant.i32(MemorySemantics.CrossWorkgroupMemory));
            case Op.Load ->
                target.followsHlsl()
                        ? call
                        : withAccessOf(
                                call, 1, builder.load(type, x, builder.layout().alignment(type)));
            case Op.Store ->
                target.followsHlsl()
                        ? call
                        : withAccessOf(
                                call,
                                2,
                                builder.store(
                                        x,
                                        call.operand(1),
                                        builder.layout()
                                                .alignment(call.operand(1).type())));
            default -> call;
        };
    }

    /** Gives {@code access} the volatility that the memory operands of {@code call} state, from {@code first} on. */
    private static Value withAccessOf(Instruction call, int first, Instruction access) {
        if (call.argumentCount() > first && (call.immediate(first) & MemoryAccess.Volatile) != 0) {
            access.setFlags(Flags.VOLATILE);
        }
        return access;
    }

    /** {@code to_global} and its like. */
    private static Value inSpace(Value generic, Type type, Builder builder) {
        int space = AddressSpace.isUnified(type.addressSpace()) ? AddressSpace.GLOBAL : type.addressSpace();
        return builder.select(
                isInSpace(generic, space, builder),
                builder.cast(Opcode.ADDRSPACE_CAST, generic, type),
                Constant.zero(type));
    }

    private static Value isInSpace(Value pointer, int space, Builder builder) {
        return builder.compare(Predicate.EQ, builder.intrinsic(Intrinsic.SPACE_OF, IntType.I32, pointer), space);
    }
}
