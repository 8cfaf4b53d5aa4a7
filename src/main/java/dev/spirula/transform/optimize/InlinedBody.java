package dev.spirula.transform.optimize;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Local;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.metadata.DebugRecord;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.MarkerType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A copy of a callee's body in the place of one call. Its entry block continues the block of the call. */
final class InlinedBody {
    private final Instruction call;
    private final Function callee;
    private final Builder builder;
    private final ValueMap<Value> values;
    private final Block[] blocks;
    private final InlinedLocations locations;
    private final List<Instruction> copies = new ArrayList<>();
    private final List<Block> returningBlocks = new ArrayList<>();
    private final List<Value> results = new ArrayList<>();

    InlinedBody(Instruction call, Function callee, Builder builder) {
        this.call = call;
        this.callee = callee;
        this.builder = builder;
        this.values = new ValueMap<>(callee);
        this.blocks = new Block[callee.blocks().size()];
        this.locations = new InlinedLocations(call);
    }

    /** Leaves the builder where the caller goes on, and returns the call's result, if it has one. */
    @Nullable
    Value build() {
        for (Parameter parameter : callee.parameters()) {
            values.put(parameter, call.operand(parameter.index()));
        }
        for (Block block : callee.blocks()) {
            copyBlock(block);
        }
        for (Instruction copy : copies) {
            for (int i = 0; i < copy.operandCount(); i++) {
                copy.setOperand(i, translate(copy.operand(i)));
            }
        }
        callee.debugRecords().forEach(this::copyRecord);
        return joinReturns();
    }

    private void copyBlock(Block block) {
        if (block != callee.entry()) {
            builder.enter(new Block());
            builder.block().setName(block.name());
        }
        blocks[block.index()] = builder.block();
        Value token = call.convergenceToken();
        for (Instruction instruction : block.instructions()) {
            if (instruction.opcode() == Opcode.RET) {
                returningBlocks.add(builder.block());
                results.addAll(Arrays.asList(instruction.copyOperands()));
            } else if (!instruction.is(Intrinsic.CONVERGENCE_ENTRY)) {
                copy(instruction);
            } else {
                // With no token on the call, the lanes that meet in the callee are those that happen to be there.
                values.put(
                        instruction,
                        token != null ? token : builder.intrinsic(Intrinsic.CONVERGENCE_ANCHOR, MarkerType.TOKEN));
            }
        }
    }

    private void copy(Instruction instruction) {
        builder.setOrigin(instruction);
        Instruction copy = builder.emitLike(instruction, instruction.type(), instruction.copyOperands());
        copy.setAttachments(locations.translate(copy.attachments()));
        copy.setName(instruction.name());
        values.put(instruction, copy);
        copies.add(copy);
    }

    /** If the record's instruction was not copied, the record is anchored to the call, which is about to go too. */
    private void copyRecord(DebugRecord record) {
        Value value = record.value() instanceof Local ? values.get(record.value()) : record.value();
        Instruction anchor = values.get(record.before()) instanceof Instruction copy ? copy : call;
        if (value != null) {
            MetadataNode location = locations.translate(record.location());
            builder.function()
                    .debugRecords()
                    .add(new DebugRecord(
                            record.isAddress(), value, record.variable(), record.expression(), location, anchor));
        }
    }

    private Value translate(Value value) {
        if (value instanceof Block block) {
            return blocks[block.index()];
        }
        return value instanceof Local ? Objects.requireNonNull(values.get(value)) : value;
    }

    private @Nullable Value joinReturns() {
        builder.setOrigin(call);
        if (returningBlocks.size() == 1 && returningBlocks.getFirst() == builder.block()) {
            return results.isEmpty() ? null : translate(results.getFirst());
        }
        Block after = new Block();
        for (Block block : returningBlocks) {
            builder.moveTo(block);
            builder.branch(after);
        }
        builder.enter(after);
        if (results.isEmpty()) {
            return call.type().isVoid() ? null : Constant.poison(call.type());
        }
        results.replaceAll(this::translate);
        return builder.phi(call.type(), results, returningBlocks);
    }
}
