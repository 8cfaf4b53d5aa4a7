package dev.spirula.target.operation;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.target.BuiltInGlobals;
import dev.spirula.target.Target;
import org.jspecify.annotations.Nullable;

/** Builds the operations that each stand for one SPIR-V instruction. */
public class SpirvBuilder {
    public final Builder builder;
    public final Target target;

    /** What the program called, which is what a later refusal names. */
    private final String origin;

    public SpirvBuilder(Builder builder, Target target, String origin) {
        this.builder = builder;
        this.target = target;
        this.origin = origin;
    }

    public final Instruction emit(int opcode, Type type, Value... operands) {
        return emit(SpirvOperations.core(opcode), type, null, operands);
    }

    /** {@code operands} are in the grammar's order, with an integer constant for each literal. */
    public final Instruction emit(SpirvOperation operation, Type type, @Nullable Type pointee, Value... operands) {
        long literals;
        try {
            literals = GrammarOperands.deal(builder, target, operation, operands);
        } catch (InputException e) {
            throw refusal(String.valueOf(e.getMessage()));
        }
        return builder.emit(Opcode.SPIRV, type, new Detail.Spirv(operation, literals, pointee, origin), operands);
    }

    /** The same for an instruction whose operands the lowering makes a constant or a type of. */
    public final Instruction emitAsGiven(int opcode, Type type, Value... operands) {
        return builder.emit(
                Opcode.SPIRV, type, new Detail.Spirv(SpirvOperations.core(opcode), 0, null, origin), operands);
    }

    public final boolean allows(int opcode) {
        return target.environment().allowsInstruction(opcode);
    }

    public final InputException refusal(String problem) {
        return new InputException(origin + " " + problem);
    }

    /** Adds a decoration to the result of {@code instruction}, and returns that. */
    public static Instruction decorate(Instruction instruction, int decoration, int... operands) {
        MetadataNode node = operands.length == 0
                ? DecorationNodes.of(instruction.position(), decoration)
                : DecorationNodes.of(instruction.position(), decoration, operands[0]);
        instruction.setAttachments(DecorationNodes.add(instruction.attachments(), node));
        return instruction;
    }

    /** All of a built-in variable, with its integers made as wide as those of {@code type}. */
    public final Value builtIn(int builtIn, Type type) {
        Type own = BuiltInGlobals.typeOf(builtIn, type, target, builder.types());
        return builder.zextOrTrunc(emit(SpirvOperations.builtIn(builtIn), own, null), type);
    }

    /** The number of work-items in this work-group, as an {@code i32}. */
    public final Value workItemsInGroup() {
        Value size = builtIn(BuiltIn.WorkgroupSize, builder.types().vector(IntType.I32, BuiltInGlobals.DIMENSIONS));
        return builder.mul(builder.mul(builder.extract(size, 0), builder.extract(size, 1)), builder.extract(size, 2));
    }

    /** One lane of a built-in variable. Beyond its three dimensions a size is 1 and an index is 0, as in OpenCL C. */
    public final Value builtInLane(int builtIn, Value lane, Type type) {
        boolean isMask = BuiltInGlobals.isMask(builtIn);
        int count = isMask ? BuiltInGlobals.MASK_WORDS : BuiltInGlobals.DIMENSIONS;
        Constant outside = Constant.integer(type, BuiltInGlobals.isSize(builtIn) ? 1 : 0);
        if (lane instanceof IntConstant known && Long.compareUnsigned(known.unsigned(), count) >= 0) {
            return outside;
        }
        Type vector =
                BuiltInGlobals.typeOf(builtIn, builder.types().vector(IntType.I32, count), target, builder.types());
        Value value = builder.zextOrTrunc(builder.extractLane(builtIn(builtIn, vector), lane), type);
        return lane instanceof IntConstant || isMask
                ? value
                : builder.select(builder.compare(Predicate.ULT, lane, count), value, outside);
    }
}
