package dev.spirula.transform.dispatch;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.PointerType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A variable or an alloca whose pointers are followed. Those in its initializer are told apart by their offsets. Those
 * that are stored later are not.
 */
final class TracedMemory {
    /** The bytes that a load may read: {@code size} of them, at {@code offset} plus any multiple of {@code stride}. */
    record Window(long offset, long stride, long size) {
        static final Window WHOLE = new Window(0, 1, 1);
    }

    /** Each window with a stride costs a pass over the initializer, so any more than this see all of it. */
    private static final int MAX_STRIDED_WINDOWS = 32;

    final Referents stored = new Referents();
    final Map<Window, Referents> windows = new HashMap<>();

    /** The pointers in the initializer, by offset. */
    final NavigableMap<Long, Constant> entries = new TreeMap<>();

    /** The numbers in the initializer that are computed from addresses. */
    final List<Constant> computed = new ArrayList<>(0);

    final Value owner;
    private final DataLayout layout;
    private long entrySize;
    private int stridedWindows;

    /** {@code owner} is an alloca, or a variable with an initializer. */
    TracedMemory(Value owner, DataLayout layout) {
        this.owner = owner;
        this.layout = layout;
        if (owner instanceof GlobalVariable variable) {
            collect(Objects.requireNonNull(variable.initializer()), 0);
        }
    }

    private void collect(Constant constant, long offset) {
        if (!constant.isSymbolic()) {
            return;
        }
        Distance distance = isVirtualTable() ? Distance.in(constant) : null;
        Function relative = distance == null ? null : distance.function();
        if (relative != null || constant.type() instanceof PointerType) {
            entries.put(offset, relative != null ? relative : constant);
            entrySize = Math.max(entrySize, layout.storeSize(constant.type()));
        } else if (constant instanceof AggregateConstant && constant.type().isAggregate()) {
            for (int i = 0; i < constant.parts().size(); i++) {
                collect(constant.member(i), offset + layout.offsetOf(constant.type(), i));
            }
        } else {
            computed.add(constant);
        }
    }

    boolean startsWithAddresses() {
        return !entries.isEmpty() || !computed.isEmpty();
    }

    boolean isReadOnly() {
        return owner instanceof GlobalVariable variable && variable.hasFixedContents();
    }

    /** Whether this is a local variable of one pointer, in which unoptimized code keeps a value. */
    boolean isRegister() {
        return owner instanceof Instruction alloca && alloca.allocation().type() instanceof PointerType;
    }

    boolean isVirtualTable() {
        return owner instanceof GlobalVariable variable && variable.isVirtualTable();
    }

    /** A window that includes {@code wanted}. */
    Window admit(Window wanted) {
        boolean isCostly =
                wanted.stride() != 0 && !windows.containsKey(wanted) && ++stridedWindows > MAX_STRIDED_WINDOWS;
        return entries.isEmpty() || isCostly ? Window.WHOLE : wanted;
    }

    /** The entries that have a byte in {@code window}. */
    List<Constant> entriesIn(Window window) {
        List<Constant> found = new ArrayList<>();
        if (window.stride() == 0) {
            for (Map.Entry<Long, Constant> entry :
                    entries.tailMap(window.offset() - entrySize, false).entrySet()) {
                if (entry.getKey() - window.offset() >= window.size()) {
                    break;
                }
                found.add(entry.getValue());
            }
            return found;
        }
        entries.forEach((offset, entry) -> {
            long distance = Math.floorMod(offset - window.offset(), window.stride());
            if (distance < window.size() || window.stride() - distance < entrySize) {
                found.add(entry);
            }
        });
        return found;
    }
}
