package dev.spirula.transform.optimize;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.analysis.GepOffset;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.PointerType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds a function's places: pointers at a constant offset in an alloca or a global. A variable escapes if it has any
 * use other than plain loads and stores of its places.
 */
public final class Places {
    /** {@code variable} is an alloca or a global. */
    public record Place(Value variable, long offset) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Place that && variable == that.variable && offset == that.offset;
        }

        @Override
        public int hashCode() {
            return 31 * System.identityHashCode(variable) + Long.hashCode(offset);
        }
    }

    private final DataLayout layout;
    private final ValueMap<Place> places;
    private final Set<Value> escaped = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Instruction> accesses = new ArrayList<>();

    /** Needs dominators to come first. */
    public Places(DataLayout layout, Function function) {
        this.layout = layout;
        this.places = new ValueMap<>(function);
        function.forEachInstruction(this::locate);
        function.forEachInstruction(this::noteUses);
    }

    @Nullable
    Place of(Value pointer) {
        return pointer instanceof GlobalVariable ? new Place(pointer, 0) : places.get(pointer);
    }

    /** The plain loads and stores of known places, in order. */
    public List<Instruction> accesses() {
        return accesses;
    }

    public Place accessedBy(Instruction access) {
        return Objects.requireNonNull(of(access.operand(0)));
    }

    public Set<Value> escaped() {
        return escaped;
    }

    private void locate(Instruction instruction) {
        if (instruction.opcode() == Opcode.ALLOCA) {
            places.put(instruction, new Place(instruction, 0));
            return;
        }
        Place base = isConstantStep(instruction) ? of(instruction.operand(0)) : null;
        if (base != null) {
            places.put(instruction, new Place(base.variable(), base.offset() + distance(instruction, layout)));
        }
    }

    private void noteUses(Instruction instruction) {
        boolean access = isPlainAccess(instruction);
        if (access && of(instruction.operand(0)) != null) {
            accesses.add(instruction);
        }
        for (int i = access || isConstantStep(instruction) ? 1 : 0; i < instruction.operandCount(); i++) {
            Place place = of(instruction.operand(i));
            if (place != null) {
                escaped.add(place.variable());
            }
        }
    }

    static boolean isPlainAccess(Instruction instruction) {
        return (instruction.opcode() == Opcode.LOAD || instruction.opcode() == Opcode.STORE)
                && !instruction.has(Flags.VOLATILE)
                && !instruction.access().isAtomic();
    }

    /** Whether {@code instruction} gives the pointer that is its first operand, moved by a constant. */
    static boolean isConstantStep(Instruction instruction) {
        Opcode opcode = instruction.opcode();
        if (!(instruction.type() instanceof PointerType)
                || (opcode != Opcode.GEP && opcode != Opcode.ADDRSPACE_CAST && opcode != Opcode.BITCAST)) {
            return false;
        }
        for (int i = 1; i < instruction.operandCount(); i++) {
            if (!(instruction.operand(i) instanceof IntConstant)) {
                return false;
            }
        }
        return instruction.operand(0).type() instanceof PointerType;
    }

    /** How many bytes a {@linkplain #isConstantStep constant step} moves. */
    static long distance(Instruction step, DataLayout layout) {
        return step.opcode() == Opcode.GEP ? GepOffset.of(step, layout).constant() : 0;
    }
}
