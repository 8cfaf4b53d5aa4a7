package dev.spirula.lower.debug;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.Dominators;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.DebugRecord;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A function's debug records that are still valid, by their <em>anchor</em>: the instruction that each precedes.
 *
 * <p>Transforms do not update records, so a record is dropped if its value or anchor is gone, or if the value no longer
 * dominates the anchor. An address is valid in the whole function, so its record just gets a new anchor.
 */
final class LiveRecords {
    private record Place(Instruction instruction, Block block, int index) {}

    private final Function function;
    private final boolean hasLogicalPointers;
    private final ValueMap<Place> places;
    private final ValueMap<List<DebugRecord>> byAnchor;
    private @Nullable Dominators dominators;

    LiveRecords(Function function, Target target) {
        this.function = function;
        this.hasLogicalPointers = target.isAllLogical();
        this.places = new ValueMap<>(function);
        this.byAnchor = new ValueMap<>(function);
        if (!function.debugRecords().isEmpty()) {
            findPlaces();
            function.debugRecords().forEach(this::add);
        }
    }

    List<DebugRecord> before(Instruction instruction) {
        return Objects.requireNonNullElse(byAnchor.get(instruction), List.of());
    }

    private void findPlaces() {
        for (Block block : function.blocks()) {
            List<Instruction> instructions = block.instructions();
            for (int i = 0; i < instructions.size(); i++) {
                places.put(instructions.get(i), new Place(instructions.get(i), block, i));
            }
        }
    }

    private void add(DebugRecord record) {
        Instruction anchor = isWritable(record) ? anchorOf(record) : null;
        if (anchor != null) {
            List<DebugRecord> records = byAnchor.get(anchor);
            if (records == null) {
                records = new ArrayList<>();
                byAnchor.put(anchor, records);
            }
            records.add(record);
        }
    }

    private boolean isWritable(DebugRecord record) {
        if (!record.variable().kind().equals("DILocalVariable")
                || !record.location().kind().equals("DILocation")) {
            return false;
        }
        Value value = record.value();
        if (value instanceof Parameter parameter) {
            return parameter.index() < function.parameters().size()
                    && function.parameters().get(parameter.index()) == parameter;
        } else if (value instanceof Instruction instruction) {
            return placeOf(instruction) != null
                    && (record.isAddress() ? isVariable(instruction) : isPlainValue(instruction.type()));
        }
        return !record.isAddress() && isFreeConstant(value);
    }

    private static boolean isVariable(Instruction instruction) {
        return instruction.opcode() == Opcode.ALLOCA && instruction.operand(0) instanceof IntConstant;
    }

    /** SPIR-V restricts the uses of handles and logical pointers, so neither can be a debug value. */
    private boolean isPlainValue(Type type) {
        return type instanceof PointerType
                ? !hasLogicalPointers
                : !(type instanceof TargetType || type instanceof MarkerType);
    }

    /** Constants in records are not legalized, so only types that need no further capability are accepted. */
    private boolean isFreeConstant(Value value) {
        Type type = value.type();
        boolean isFreeType = type == IntType.I1
                || type == IntType.I32
                || type == FloatType.FLOAT
                || (type == IntType.I64 && !hasLogicalPointers);
        return isFreeType && value instanceof Constant && !(value instanceof ConstantExpression);
    }

    private @Nullable Instruction anchorOf(DebugRecord record) {
        Place anchor = placeOf(record.before());
        Place definition = record.value() instanceof Instruction instruction ? placeOf(instruction) : null;
        if (anchor != null
                && anchor.instruction().opcode() != Opcode.PHI
                && (definition == null || dominates(definition, anchor))) {
            return anchor.instruction();
        } else if (!record.isAddress()) {
            return null;
        }
        return definition == null
                ? function.entry().instructions().getFirst()
                : definition.block().instructions().get(definition.index() + 1);
    }

    private @Nullable Place placeOf(Instruction instruction) {
        Place place = places.get(instruction);
        return place != null && place.instruction() == instruction ? place : null;
    }

    private boolean dominates(Place first, Place second) {
        if (first.block() == second.block()) {
            return first.index() < second.index();
        }
        if (dominators == null) {
            dominators = Dominators.of(ControlFlowGraph.of(function));
        }
        return dominators.dominates(first.block().index(), second.block().index());
    }
}
