package dev.spirula.source.spirv;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Moves cache controls from instructions to copies of their pointers. SPV_INTEL_cache_controls decorates pointers, but
 * SYCL marks the instructions, since optimisers merge pointers. A control lists the decoration, its two operands, and
 * the index of the pointer operand.
 *
 * <pre>
 * load %p, !controls   becomes   %q = getelementptr %p, 0, !spirv.Decorations
 *                                load %q
 * </pre>
 */
public final class ApplyCacheControls {
    private static final String KIND = "spirv.DecorationCacheControlINTEL";
    private static final int OPERAND = 3;

    private ApplyCacheControls() {}

    public static void run(IrModule module, Target target, Workers workers) {
        if (target.allowsExtension("SPV_INTEL_cache_controls")) {
            workers.forEach(
                    module.definitions(),
                    function -> Rewriter.rewrite(
                            module, function, ApplyCacheControls::hasControls, ApplyCacheControls::apply));
        }
    }

    private static boolean hasControls(Instruction user) {
        return user.attachments().get(KIND) != null;
    }

    private static Value apply(Instruction user, Builder builder) {
        MetadataNode controls = Objects.requireNonNull(user.attachments().get(KIND));
        Map<Integer, List<MetadataNode>> byOperand = new TreeMap<>();
        for (int i = 0; i < controls.size(); i++) {
            MetadataNode control = controls.nodeAt(i, "!" + KIND);
            int operand = pointerOperand(user, control);
            MetadataNode decoration =
                    MetadataNode.tuple(control.position(), control.operands().subList(0, OPERAND));
            byOperand.computeIfAbsent(operand, unused -> new ArrayList<>()).add(decoration);
        }
        Type pointee = isAccess(user) && user.accessedType().isSized() ? user.accessedType() : IntType.I8;
        byOperand.forEach((operand, decorations) -> user.setOperand(
                operand, DecorationNodes.decoratedCopy(user.operand(operand), pointee, decorations, builder)));
        return user;
    }

    /**
     * A load or store has only one address, so the stated index is ignored: LLVM orders a store's operands differently.
     */
    private static int pointerOperand(Instruction user, MetadataNode control) {
        long stated = control.integerAt(OPERAND, "a cache control");
        long operand = isAccess(user) ? 0 : stated;
        if (operand < 0
                || operand >= user.operandCount()
                || !(user.operand((int) operand).type() instanceof PointerType)) {
            throw new InputException(control.position(), "a cache control must name an operand that is a pointer");
        }
        return (int) operand;
    }

    private static boolean isAccess(Instruction user) {
        return user.opcode() == Opcode.LOAD || user.opcode() == Opcode.STORE;
    }
}
