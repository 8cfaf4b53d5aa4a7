package dev.spirula.link;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Alias;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.ConstantMapper;
import dev.spirula.ir.operation.Opcode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Finds the globals that some roots lead to. It reads their bodies, and binds each reference to what it means. */
public final class Reach {
    private final Set<GlobalValue> reached = Collections.newSetFromMap(new IdentityHashMap<>());
    private final UnaryOperator<GlobalValue> resolution;
    private final ConstantMapper binder = new ConstantMapper(this::bind);
    private List<GlobalValue> waiting = new ArrayList<>();

    /** {@code resolution} gives the global that a reference stands for. */
    public Reach(UnaryOperator<GlobalValue> resolution) {
        this.resolution = resolution;
    }

    public void add(GlobalValue root) {
        if (reached.add(root)) {
            waiting.add(root);
        }
    }

    public boolean has(GlobalValue global) {
        return reached.contains(global);
    }

    /** Returns {@code constant} with its references bound, and takes those as roots. */
    Constant bound(Constant constant) {
        return binder.map(constant);
    }

    /**
     * Follows the roots that were added since the last call, and returns all that is newly reached.
     *
     * @param readBody is called once for each function, in parallel
     */
    public List<GlobalValue> follow(Consumer<Function> readBody, Workers workers) {
        List<GlobalValue> found = new ArrayList<>();
        while (!waiting.isEmpty()) {
            List<GlobalValue> wave = waiting;
            waiting = new ArrayList<>();
            workers.forEach(wave, global -> {
                if (global instanceof Function function) {
                    readBody.accept(function);
                }
            });
            Refusals.forEach(wave, this::bindReferences);
            found.addAll(wave);
        }
        return found;
    }

    private void bindReferences(GlobalValue global) {
        try {
            if (global instanceof GlobalVariable variable) {
                binder.mapInitializer(variable);
            } else if (global instanceof Alias alias) {
                alias.setAliasee(binder.map(alias.aliasee()));
            } else if (global instanceof Function function) {
                function.forEachInstruction(binder::mapOperands);
                // Debug information alone keeps no global.
                function.debugRecords()
                        .removeIf(record -> record.value() instanceof Constant value && value.isSymbolic());
            }
        } catch (InputException e) {
            throw e.orAt(global.position());
        }
    }

    /** Two inputs may put one name in different address spaces. */
    private Constant bind(GlobalValue reference) {
        GlobalValue meant = resolution.apply(reference);
        add(meant);
        return meant.type() == reference.type()
                ? meant
                : ConstantExpression.cast(Opcode.ADDRSPACE_CAST, meant, reference.type());
    }
}
