package dev.spirula.transform.stack;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Op;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds a shader's arrays whose length is a specialization constant, and marks each with its {@link Attachments#SIZE_ID}. An
 * alloca of such a length becomes a private variable, unless it may have several instances at once and so needs the stack.
 *
 * <pre>
 * %n = call i32 @__spirv_SpecConstant(i32 3, i32 64)
 * %a = alloca float, i32 %n      becomes   @a = global [0 x float] undef, !spirula.size.id !{i32 3, i32 64, i32 4}
 * </pre>
 */
public final class SpecializeLengths {
    private final IrModule module;

    private SpecializeLengths(IrModule module) {
        this.module = module;
    }

    public static void run(IrModule module, Workers workers) {
        SpecializeLengths pass = new SpecializeLengths(module);
        for (GlobalVariable variable : module.variables()) {
            MetadataNode length = variable.attachments().get(Attachments.LENGTH);
            if (length != null) {
                pass.specializeStated(variable, length);
            }
        }
        List<Function> owners = module.definitions(SpecializeLengths::hasSpecializedAlloca);
        if (!owners.isEmpty()) {
            Set<Function> recursive = new HashSet<>();
            CallCycles.of(module, workers).forEach(recursive::addAll);
            owners.stream().filter(owner -> !recursive.contains(owner)).forEach(pass::moveAllocas);
        }
    }

    private void specializeStated(GlobalVariable variable, MetadataNode length) {
        int space = variable.type().addressSpace();
        long count = length.integerAt(1, "!" + Attachments.LENGTH);
        if (!(variable.valueType() instanceof ArrayType array)
                || array.memberCount() != 0
                || !variable.isDeclaration()
                || (space != AddressSpace.WORKGROUP && space != AddressSpace.PRIVATE)) {
            throw new InputException(
                    variable.position(),
                    "!" + Attachments.LENGTH + " needs an external array of length 0, in address space 3 or 10");
        } else if (!isLength(count)) {
            throw new InputException(length.position(), "the default length of an array must be positive");
        }
        variable.setInitializer(Constant.undef(array));
        variable.setLinkage(Linkage.INTERNAL);
        mark(variable, length.integerAt(0, "!" + Attachments.LENGTH), count);
    }

    private static boolean isLength(long count) {
        return count > 0 && count <= Integer.MAX_VALUE;
    }

    private static boolean hasSpecializedAlloca(Function function) {
        if (function.mayContain(Opcode.ALLOCA) && function.mayContain(Opcode.SPIRV)) {
            for (Instruction instruction : function.entry().instructions()) {
                if (countOf(instruction) != null) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The specialization constant that is the count of an alloca; null for any other instruction. */
    private static @Nullable Instruction countOf(Instruction alloca) {
        if (alloca.opcode() != Opcode.ALLOCA || !(alloca.operand(0) instanceof Instruction stated)) {
            return null;
        }
        boolean isWidened = stated.opcode() == Opcode.ZEXT || stated.opcode() == Opcode.SEXT;
        return (isWidened ? stated.operand(0) : stated) instanceof Instruction count
                        && count.isSpirv(Op.SpecConstant)
                        && count.type() == IntType.I32
                        && isLength(count.immediate(1))
                ? count
                : null;
    }

    /** Only the entry block is sure to run once in a call. */
    private void moveAllocas(Function function) {
        Set<Instruction> once = new HashSet<>(function.entry().instructions());
        Rewriter.rewrite(
                module, function, alloca -> once.contains(alloca) && countOf(alloca) != null, (alloca, builder) -> {
                    Instruction count = Objects.requireNonNull(countOf(alloca));
                    Type array = module.types().array(alloca.allocation().type(), 0);
                    GlobalVariable variable =
                            module.addPrivateVariable(AddressSpace.FUNCTION, Constant.undef(array), alloca.position());
                    mark(variable, count.immediate(0), count.immediate(1));
                    return builder.cast(Opcode.ADDRSPACE_CAST, variable, alloca.type());
                });
    }

    /** The size of an element is noted now, since later steps may give the array another type. */
    private void mark(GlobalVariable array, long id, long count) {
        long elementSize = module.layout().allocSize(array.valueType().member(0));
        if (!isLength(elementSize) || !isLength(elementSize * count)) {
            throw new InputException(
                    array.position(), "an array of a specialized length must have from 1 byte to 2 GiB");
        }
        List<Metadata> operands = new ArrayList<>();
        for (long number : new long[] {id, count, elementSize}) {
            operands.add(new Metadata.OfConstant(IntConstant.i32((int) number)));
        }
        MetadataNode size = MetadataNode.tuple(array.position(), operands);
        array.setAttachments(array.attachments().without(Attachments.LENGTH).with(Attachments.SIZE_ID, size));
    }
}
