package dev.spirula.runtime;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.IntType;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.List;

/**
 * Supplies what a module uses of libc, of the compiler's support library and of C++'s, and does not define. {@link
 * RuntimeRows} says what each function becomes.
 *
 * <pre>
 * call ptr @memcpy(%to, %from, %n)   becomes   call void @llvm.memcpy(%to, %from, %n, i1 false)
 * declare i64 @strlen(ptr)                     define internal i64 @strlen(ptr) { ... }
 * store ptr @abort, ptr %slot                  store ptr @abort.own, ptr %slot   ; a function that traps
 * </pre>
 */
public final class SupplyRuntime {
    /** Room for the start of a virtual table, which is all that a {@code type_info} points into. */
    private static final int BLANK_WORDS = 8;

    /** The builtins that many kernels call, and that clang does not mangle. */
    private static final List<String> PLAIN_BUILTINS = List.of("printf", "__translate_sampler_initializer");

    private SupplyRuntime() {}

    /** Most modules declare only builtins. They leave here, before the table is loaded. */
    public static void run(IrModule module, Target target) {
        if (target.isLinkedLater() && target.isLibrary()) {
            return;
        }
        for (GlobalVariable variable : module.variables()) {
            if (variable.isDeclaration() && isOnlyAnAddress(variable.name())) {
                defineBlank(module, variable);
            }
        }
        List<Function> declarations = new ArrayList<>();
        for (Function function : module.functions()) {
            if (function.isDeclaration() && !isForeign(function.name())) {
                declarations.add(function);
            }
        }
        if (!declarations.isEmpty()) {
            RuntimeUses.replace(module, target, declarations);
        }
    }

    /** Intrinsics, builtins and C++'s functions outside any namespace. */
    private static boolean isForeign(String name) {
        return name.startsWith("_Z")
                ? name.length() > 2 && Character.isDigit(name.charAt(2))
                : name.startsWith(Intrinsic.PREFIX) || name.startsWith("__spirv_") || PLAIN_BUILTINS.contains(name);
    }

    /** Only C++'s own runtime reads the module's handle, or the virtual tables of the classes of {@code type_info}. */
    private static boolean isOnlyAnAddress(String name) {
        return name.equals("__dso_handle") || (name.startsWith("_ZTVN10__cxxabiv1") && name.endsWith("_type_infoE"));
    }

    private static void defineBlank(IrModule module, GlobalVariable variable) {
        variable.setValueType(module.types().array(IntType.I32, BLANK_WORDS));
        variable.setInitializer(Constant.zero(variable.valueType()));
        variable.setConstant(true);
        variable.setLinkage(Linkage.INTERNAL);
    }
}
