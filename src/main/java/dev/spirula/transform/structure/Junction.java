package dev.spirula.transform.structure;

import dev.spirula.ir.Block;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import java.util.ArrayList;
import java.util.List;

/**
 * A new block where paths meet: a merge block, a continue target or a loop header. If all paths are bound for the same
 * original block, the junction has phis for the values that they bring. Routed paths bring none: they use variables.
 */
final class Junction {
    private final Block block = new Block();
    private final List<Block> sources = new ArrayList<>();
    private final List<PhiValues> brought = new ArrayList<>();

    Block block() {
        return block;
    }

    boolean isReached() {
        return !sources.isEmpty();
    }

    void arrive(Block source, PhiValues values) {
        sources.add(source);
        brought.add(values);
    }

    /** Starts the block once all edges have arrived. Returns the values that its paths bring, merged by phis. */
    PhiValues enter(Builder builder) {
        builder.enter(block);
        if (!isReached()) {
            return PhiValues.NONE;
        }
        PhiValues first = brought.getFirst();
        Value[] values = first.values().clone();
        for (int place = 0; place < values.length; place++) {
            if (differ(place)) {
                values[place] = fill(newPhi(first.phis().get(place), builder), place);
            }
        }
        return new PhiValues(first.phis(), values);
    }

    /** Starts a loop header once its entry edge has arrived. {@link #closeLoop} fills the phis after the back edge. */
    PhiValues openLoop(Builder builder) {
        builder.enter(block);
        List<Instruction> models = brought.getFirst().phis();
        Value[] values = new Value[models.size()];
        for (int place = 0; place < values.length; place++) {
            values[place] = newPhi(models.get(place), builder);
        }
        return new PhiValues(models, values);
    }

    void closeLoop() {
        List<Instruction> phis = block.phis();
        for (int place = 0; place < phis.size(); place++) {
            fill(phis.get(place), place);
        }
    }

    private boolean differ(int place) {
        for (PhiValues arrival : brought) {
            if (!arrival.values()[place].equals(brought.getFirst().values()[place])) {
                return true;
            }
        }
        return false;
    }

    private static Instruction newPhi(Instruction model, Builder builder) {
        builder.setOrigin(model);
        Instruction phi = builder.emitLike(model, model.type());
        phi.setName(model.name());
        return phi;
    }

    private Instruction fill(Instruction phi, int place) {
        phi.setOperands(new Value[2 * sources.size()]);
        for (int i = 0; i < sources.size(); i++) {
            phi.setIncoming(i, brought.get(i).values()[place], sources.get(i));
        }
        return phi;
    }
}
