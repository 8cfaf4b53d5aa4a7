package dev.spirula.source;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.runtime.RuntimeLibrary;
import dev.spirula.source.builtin.Builtin;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.source.builtin.BuiltinName;
import dev.spirula.source.builtin.RowWords;
import dev.spirula.target.Target;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Replaces each call of a builtin by what its row in the table says: plain IR, an intrinsic, or a SPIR-V operation. No
 * later step has to know a builtin's name.
 *
 * <pre>
 * %n = call i32 @_Z3clzj(i32 %x)      becomes   %n = call i32 @llvm.ctlz(i32 %x, i1 false)
 * call void @_Z7barrierj(i32 1)       becomes   call void @__spirv_ControlBarrier_R0(i32 2, i32 2, i32 272)
 * </pre>
 */
public final class ResolveBuiltins {
    private final Target target;
    private final Map<Function, BuiltinName> builtins = new IdentityHashMap<>();

    private ResolveBuiltins(Target target) {
        this.target = target;
    }

    public static void run(IrModule module, Target target, Workers workers) {
        ResolveBuiltins pass = new ResolveBuiltins(target);
        for (Function function : module.functions()) {
            BuiltinName name = function.isDeclaration() && function.intrinsic() == null
                    ? BuiltinName.of(function, module.types())
                    : null;
            if (name != null && !name.rows().isEmpty()) {
                pass.builtins.put(function, name);
            }
        }
        if (!pass.builtins.isEmpty()) {
            workers.forEach(
                    module.definitions(function -> function.mayContain(Opcode.CALL)),
                    function -> Rewriter.rewrite(module, function, pass::callsBuiltin, pass::resolve));
        }
    }

    /** The row that a call would follow; null if it is of no builtin. */
    public static @Nullable Builtin rowOf(Instruction call, IrModule module, Target target) {
        Function callee = call.calledFunction();
        return callee == null || !callee.isDeclaration()
                ? null
                : chooseRow(new BuiltinCall(
                        call, BuiltinName.of(callee, module.types()), new Builder(module, callee), target));
    }

    private boolean callsBuiltin(Instruction instruction) {
        return instruction.opcode() == Opcode.CALL && builtins.containsKey(instruction.calledFunction());
    }

    private @Nullable Value resolve(Instruction instruction, Builder builder) {
        BuiltinName name = Objects.requireNonNull(builtins.get(instruction.calledFunction()));
        BuiltinCall call = new BuiltinCall(instruction, name, builder, target);
        Builtin row = chooseRow(call);
        if (row == null) {
            if (name.isReserved() || name.mangled().takesOpenClHandle()) {
                throw call.refusal(
                        "has no form with the signature " + instruction.call().signature());
            }
            // This is a program's own overload, such as log(const char *), or a later link is to supply it.
            return instruction;
        }
        RowWords words = new RowWords(call, row.row().words());
        Value result = row.hasRecipe() ? Recipes.follow(words) : words.build();
        return result == null ? instruction : call.deliver(result);
    }

    /** If the target has none of the rows that fit, the first serves, and a later refusal says what it needs. */
    private static @Nullable Builtin chooseRow(BuiltinCall call) {
        if (call.name.isOfLibm() && !RuntimeLibrary.answers(call.instruction, call.target)) {
            return null;
        }
        Builtin firstFit = null;
        for (Builtin row : call.name.rows()) {
            if (row.signature().mismatch(call.instruction, call.builder.layout()) == null) {
                if (call.name.rows().size() == 1 || new RowWords(call, row.row().words()).isAvailable()) {
                    return row;
                }
                firstFit = firstFit == null ? row : firstFit;
            }
        }
        return firstFit;
    }
}
