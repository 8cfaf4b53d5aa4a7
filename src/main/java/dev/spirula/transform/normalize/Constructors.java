package dev.spirula.transform.normalize;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Runs {@code llvm.global_ctors} and {@code llvm.global_dtors}. A shader's variables live for one invocation, so each
 * entry point calls the functions. Kernels share their variables, so each list becomes a kernel for the host to launch.
 */
final class Constructors {
    private static final String INITIALIZER_KERNEL = "spirv$device$init";
    private static final String FINALIZER_KERNEL = "spirv$device$fini";

    private Constructors() {}

    static void callFirst(IrModule module, Target target, GlobalVariable list) {
        List<Function> constructors = byPriority(list);
        if (target.hasKernels()) {
            addKernel(module, INITIALIZER_KERNEL, constructors, list.position());
            return;
        }
        for (Function entryPoint : entryPoints(module)) {
            for (Function constructor : constructors.reversed()) {
                Prologues.call(module, entryPoint, constructor);
            }
        }
    }

    static void callLast(IrModule module, Target target, GlobalVariable list) {
        List<Function> destructors = byPriority(list).reversed();
        if (target.hasKernels()) {
            addKernel(module, FINALIZER_KERNEL, destructors, list.position());
            return;
        }
        for (Function entryPoint : entryPoints(module)) {
            Rewriter.rewrite(module, entryPoint, instruction -> instruction.opcode() == Opcode.RET, (ret, builder) -> {
                destructors.forEach(builder::call);
                return ret;
            });
        }
    }

    /** In a library, clang keeps the lists although its entry points already make the calls. */
    private static List<Function> entryPoints(IrModule module) {
        return module.triple().endsWith("-library") ? List.of() : module.definitions(Target::isShaderEntryPoint);
    }

    private static List<Function> byPriority(GlobalVariable list) {
        Map<Long, List<Function>> groups = new TreeMap<>();
        for (Constant entry : SpecialGlobals.entries(list)) {
            if (entry.parts().size() < 2 || !(entry.member(0) instanceof IntConstant priority)) {
                throw new InputException(
                        list.position(), "each entry of " + list.name() + " must begin with a priority");
            }
            if (Addresses.withoutCasts(entry.member(1)) instanceof Function function) {
                if (!function.parameters().isEmpty()) {
                    throw new InputException(list.position(), "a function in " + list.name() + " has parameters");
                }
                groups.computeIfAbsent(priority.unsigned(), unused -> new ArrayList<>())
                        .add(function);
            }
        }
        return groups.values().stream().flatMap(List::stream).toList();
    }

    private static void addKernel(IrModule module, String name, List<Function> callees, int position) {
        if (callees.isEmpty()) {
            return;
        }
        Builder builder = Prologues.define(module, name, position);
        builder.function().setLinkage(Linkage.EXTERNAL);
        builder.function().setConvention(CallingConvention.SPIR_KERNEL);
        callees.forEach(builder::call);
        builder.ret(null);
    }
}
