package dev.spirula.lower;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IntType;
import dev.spirula.ir.PointerType;
import dev.spirula.ir.Type;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Op;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lowers phis. An incoming value gets its id, and any cast, at the end of its predecessor. That may be lowered before
 * or after the phi, so phis are written with blanks, which are filled in at the end.
 */
final class PhiLowering {
    /** The words of an {@code OpPhi} before its first value. */
    private static final int HEAD_WORDS = 3;

    /** The value that a phi takes from one predecessor. */
    private static final class Incoming {
        final Instruction phi;
        final Value value;
        final Block from;
        final @Nullable Incoming nextFromSameBlock;
        int id;
        int blank;

        Incoming(Instruction phi, Value value, Block from, @Nullable Incoming nextFromSameBlock) {
            this.phi = phi;
            this.value = value;
            this.from = from;
            this.nextFromSameBlock = nextFromSameBlock;
        }
    }

    private final FunctionEmitter out;
    private final @Nullable Incoming[] byPredecessor;
    private final ValueMap<List<Incoming>> byPhi;
    private final BitSet typedPointers = new BitSet();

    PhiLowering(FunctionEmitter out, Function function) {
        this.out = out;
        this.byPredecessor = new Incoming[function.blocks().size()];
        this.byPhi = new ValueMap<>(function);
        for (Block block : function.blocks()) {
            for (Instruction phi : block.phis()) {
                collect(phi);
            }
        }
    }

    /** LLVM lists a predecessor once for each of its edges, and SPIR-V lists it once. */
    private void collect(Instruction phi) {
        List<Incoming> all = new ArrayList<>(phi.incomingCount());
        for (int i = 0; i < phi.incomingCount(); i++) {
            Block from = phi.incomingBlock(i);
            Incoming latest = byPredecessor[from.index()];
            if (latest == null || latest.phi != phi) {
                Incoming incoming = new Incoming(phi, phi.incomingValue(i), from, latest);
                byPredecessor[from.index()] = incoming;
                all.add(incoming);
            }
        }
        byPhi.put(phi, all);
    }

    int begin(Instruction phi) {
        List<Incoming> all = Objects.requireNonNull(byPhi.get(phi));
        int[] operands = new int[2 * all.size()];
        for (int i = 0; i < all.size(); i++) {
            all.get(i).blank = out.code().size() + HEAD_WORDS + 2 * i;
            operands[2 * i + 1] = out.label(all.get(i).from);
        }
        int type = phi.type() instanceof PointerType pointer
                ? out.types().pointer(pointee(phi), pointer.space())
                : out.type(phi.type());
        return out.code().value(Op.Phi, type, operands);
    }

    /** Called before the terminator of {@code block} is written. */
    void leave(Block block) {
        for (Incoming edge = byPredecessor[block.index()]; edge != null; edge = edge.nextFromSameBlock) {
            edge.id = edge.phi.type() instanceof PointerType
                    ? out.pointerTo(pointee(edge.phi), edge.value)
                    : out.id(edge.value);
        }
    }

    void finish() {
        for (Incoming first : byPredecessor) {
            for (Incoming edge = first; edge != null; edge = edge.nextFromSameBlock) {
                out.code().patch(edge.blank, edge.id);
            }
        }
    }

    /** Settled on first use: that of the first incoming value that is known to point to something. */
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
