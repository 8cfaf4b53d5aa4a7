package dev.spirula.transform.optimize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.constant.ZeroConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.PointerType;
import java.util.ArrayList;
import java.util.List;

/**
 * Folds {@code llvm.spv.generic.cast.to.ptr.explicit} where the pointer's address space is known, which saves a check
 * at run time. The result is the pointer if that is the requested space, and otherwise null.
 *
 * <pre>
 * %g = addrspacecast ptr addrspace(1) %p   becomes   use(%p)
 * use(cast.to.ptr.explicit.p1(%g))
 * </pre>
 */
public final class FoldGenericCasts {
    private static final int UNKNOWN = -1;

    /** How many values one cast may look at, which keeps the step linear. */
    private static final int BUDGET = 64;

    private FoldGenericCasts() {}

    public static void run(IrModule module, Function function) {
        Rewriter.rewrite(
                module, function, call -> call.is(Intrinsic.GENERIC_CAST_TO_PTR_EXPLICIT), FoldGenericCasts::fold);
    }

    private static Value fold(Instruction call, Builder builder) {
        Value source = call.operand(0);
        Value original = Addresses.withoutCasts(source);
        if (original instanceof ZeroConstant) {
            return Constant.zero(call.type());
        }
        int space = spaceBehind(source);
        if (space != AddressSpace.FUNCTION && space != AddressSpace.GLOBAL && space != AddressSpace.WORKGROUP) {
            return call;
        }
        if (space != call.type().addressSpace()) {
            return Constant.zero(call.type());
        }

        return original.type() == call.type() ? original : builder.cast(Opcode.ADDRSPACE_CAST, source, call.type());
    }

    /** The one address space that every source of {@code generic} is in, or {@link #UNKNOWN}. */
    private static int spaceBehind(Value generic) {
        List<Value> sources = new ArrayList<>(List.of(generic));
        int space = UNKNOWN;
        for (int i = 0; i < sources.size(); i++) {
            Value pointer = sources.get(i);
            int own = pointer.type().addressSpace();
            if (own != AddressSpace.GENERIC) {
                if (space != UNKNOWN && space != own) {
                    return UNKNOWN;
                }
                space = own;
            } else if (!addSources(pointer, sources)) {
                return UNKNOWN;
            }
        }
        return space;
    }

    /** Adds the pointers that {@code pointer} is made from, and tells whether they are all known. */
    private static boolean addSources(Value pointer, List<Value> sources) {
        if (!(pointer instanceof Instruction step)) {
            return pointer instanceof ZeroConstant || pointer instanceof UndefConstant;
        }
        if (!passesPointerOn(step)) {
            return false;
        }
        for (int i = 0; i < step.operandCount() && sources.size() <= BUDGET; i++) {
            if (step.operand(i).type() instanceof PointerType && !sources.contains(step.operand(i))) {
                sources.add(step.operand(i));
            }
        }
        return sources.size() <= BUDGET;
    }

    private static boolean passesPointerOn(Instruction step) {
        return switch (step.opcode()) {
            case ADDRSPACE_CAST, BITCAST, GEP, SELECT, PHI, FREEZE -> true;
            default -> step.is(Intrinsic.PTRMASK);
        };
    }
}
