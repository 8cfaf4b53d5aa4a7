package dev.spirula.transform.expand;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.verify.Verifier;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites two families of intrinsics as the operations that they are variants of: the
 * {@linkplain PredicatedCall predicated} ones and the {@linkplain ElementCopies element-wise atomic} copies. They are
 * too many and too rare for rows in {@link Intrinsic}, so they arrive as ordinary calls, and only their replacements
 * are verified.
 *
 * <pre>
 * call @llvm.vp.add(%a, %b, %mask, %length)   becomes   add %a, %b
 * </pre>
 */
public final class ExpandVariants {
    private ExpandVariants() {}

    public static void run(IrModule module) {
        Set<Function> variants = new HashSet<>();
        for (Function function : module.functions()) {
            String name = function.name();
            if (name.startsWith(Intrinsic.PREFIX)
                    && (name.contains(PredicatedCall.MARK) || name.contains(ElementCopies.MARK))) {
                variants.add(function);
            }
        }
        if (variants.isEmpty()) {
            return;
        }
        Refusals.forEach(module.definitions(), function -> {
            if (Rewriter.rewrite(
                    module, function, call -> variants.contains(call.calledFunction()), ExpandVariants::expand)) {
                Verifier.verify(module, function);
            }
        });
    }

    private static @Nullable Value expand(Instruction call, Builder builder) {
        String name = ((Function) call.callee()).name();
        Value result = name.contains(PredicatedCall.MARK)
                ? new PredicatedCall(call, name, builder).expand()
                : ElementCopies.expand(call, name, builder);
        if ((result == null ? MarkerType.VOID : result.type()) != call.type()) {
            throw misfit(name);
        }
        return call.type().isVoid() && result != call ? null : result;
    }

    static InputException misfit(String name) {
        return new InputException("this call of " + name + " has types that do not fit together");
    }
}
