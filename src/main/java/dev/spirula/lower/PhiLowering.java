package dev.spirula.lower;

import dev.spirula.ir.Block;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lowers phis. An incoming value gets its id, and any cast, at the end of its predecessor. That block may be lowered
 * after the phi, so a phi is written with blanks that {@link #finish} fills in.
 */
final class PhiLowering {
    /** The words of an {@code OpPhi} before its first value. */
    private static final int HEAD_WORDS = 3;

    /** The value that a phi takes from one predecessor. */
    private static final class Incoming {
        final Instruction phi;
        final int index;
        final @Nullable Incoming nextFromSameBlock;

        @Nullable
        Incoming next;

        int id;
        int blank;

        Incoming(Instruction phi, int index, @Nullable Incoming nextFromSameBlock) {
            this.phi = phi;
            this.index = index;
            this.nextFromSameBlock = nextFromSameBlock;
        }
    }

    private final FunctionEmitter out;
    private final @Nullable Incoming[] byPredecessor;

    // The incoming values of all phis form one list, in the order of lowering.
    private @Nullable Incoming last;
    private @Nullable Incoming firstNotBegun;

    private final Words operands = new Words();
    private final BitSet typedPointers = new BitSet();

    PhiLowering(FunctionEmitter out) {
        this.out = out;
        this.byPredecessor = new Incoming[out.function().blocks().size()];
        for (Block block : out.function().blocks()) {
            List<Instruction> instructions = block.instructions();
            for (int i = 0; instructions.get(i).opcode() == Opcode.PHI; i++) {
                collect(instructions.get(i));
            }
        }
    }

    /** LLVM lists a predecessor once for each of its edges, and SPIR-V lists it once. */
    private void collect(Instruction phi) {
        for (int i = 0; i < phi.incomingCount(); i++) {
            int from = phi.incomingBlock(i).index();
            Incoming latest = byPredecessor[from];
            if (latest == null || latest.phi != phi) {
                Incoming incoming = new Incoming(phi, i, latest);
                byPredecessor[from] = incoming;
                if (last == null) {
                    firstNotBegun = incoming;
                } else {
                    last.next = incoming;
                }
                last = incoming;
            }
        }
    }

    int begin(Instruction phi) {
        operands.clear();
        for (; firstNotBegun != null && firstNotBegun.phi == phi; firstNotBegun = firstNotBegun.next) {
            firstNotBegun.blank = out.code().size() + HEAD_WORDS + operands.size();
            operands.add(0).add(out.label(phi.incomingBlock(firstNotBegun.index)));
        }
        int type = phi.type() instanceof PointerType pointer
                ? out.types().pointer(pointee(phi), pointer.space())
                : out.type(phi.type());
        return out.code().value(Op.Phi, type, operands);
    }

    /** Called before the terminator of {@code block} is written. */
    void leave(Block block) {
        for (Incoming edge = byPredecessor[block.index()]; edge != null; edge = edge.nextFromSameBlock) {
            Value value = edge.phi.incomingValue(edge.index);
            edge.id = edge.phi.type() instanceof PointerType ? out.pointerTo(pointee(edge.phi), value) : out.id(value);
        }
    }

    void finish() {
        for (Incoming first : byPredecessor) {
            for (Incoming edge = first; edge != null; edge = edge.nextFromSameBlock) {
                out.code().patch(edge.blank, edge.id);
            }
        }
    }

    /** A phi's pointee is fixed on first use: the first one other than {@code i8} among its incoming values. */
    private Type pointee(Instruction phi) {
        if (!typedPointers.get(phi.id())) {
            typedPointers.set(phi.id());
            Type pointee = IntType.I8;
            for (int i = 0; i < phi.incomingCount() && pointee == IntType.I8; i++) {
                pointee = out.pointee(phi.incomingValue(i));
            }
            out.setPointee(phi, pointee);
        }
        return out.pointee(phi);
    }
}
