package dev.spirula.transform.normalize;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantMapper;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.target.Imports;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The steps for the symbols that nothing defines, in a module that no later link can complete.
 *
 * <pre>
 * icmp ne ptr &#64;weak, null           becomes   icmp ne ptr null, null
 * call void @panic() noreturn       becomes   call void @llvm.trap()
 * </pre>
 */
public final class UndefinedSymbols {
    private UndefinedSymbols() {}

    /** An undefined {@code extern_weak} symbol is null. */
    public static void nullWeakOnes(IrModule module) {
        boolean any = module.variables().removeIf(UndefinedSymbols::isWeak);
        if (module.functions().removeIf(UndefinedSymbols::isWeak) || any) {
            new ConstantMapper(global -> isWeak(global) ? Constant.zero(global.type()) : global).mapAll(module);
        }
    }

    private static boolean isWeak(GlobalValue global) {
        return global.linkage() == Linkage.EXTERN_WEAK;
    }

    /** A function that never returns, such as a panic, ends the program. A trap does that without the message. */
    public static void trapAtEnds(IrModule module, Workers workers) {
        if (module.definitions().size() < module.functions().size()) {
            workers.forEach(
                    module.definitions(function -> function.mayContain(Opcode.CALL)),
                    function -> Rewriter.rewrite(module, function, UndefinedSymbols::isEnd, UndefinedSymbols::trap));
        }
    }

    /** Refuses the calls that remain once all that cannot run is gone. */
    public static void refuseCalls(IrModule module) {
        List<Instruction> calls = new ArrayList<>();
        for (Function function : module.definitions(each -> each.mayContain(Opcode.CALL))) {
            function.forEachInstruction(instruction -> {
                if (undefinedCallee(instruction) != null) {
                    calls.add(instruction);
                }
            });
        }
        Refusals.forEach(calls, call -> {
            throw Imports.undefined((Function) call.callee(), call.position(), module);
        });
    }

    private static @Nullable Function undefinedCallee(Instruction call) {
        Function callee = call.calledFunction();
        return callee != null && callee.isDeclaration() && !callee.name().startsWith(Intrinsic.PREFIX) ? callee : null;
    }

    private static boolean isEnd(Instruction call) {
        Function callee = undefinedCallee(call);
        return callee != null
                && (callee.attributes().function().has(Attribute.NO_RETURN)
                        || call.callAttributes().function().has(Attribute.NO_RETURN));
    }

    private static @Nullable Value trap(Instruction call, Builder builder) {
        builder.intrinsic(Intrinsic.TRAP, MarkerType.VOID);
        return call.type().isVoid() ? null : Constant.poison(call.type());
    }
}
