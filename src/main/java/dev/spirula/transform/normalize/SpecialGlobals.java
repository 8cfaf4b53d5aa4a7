package dev.spirula.transform.normalize;

import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Visibility;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.IntType;
import dev.spirula.target.Flavor;
import dev.spirula.target.Target;
import dev.spirula.transform.optimize.RemoveUnusedGlobals;
import java.util.ArrayList;
import java.util.List;

/**
 * Three steps for the lists named {@code llvm.*}, which SPIR-V lacks: {@link #exportUsed} and {@link #apply} do what
 * the lists ask for, and {@link #remove} deletes them.
 *
 * <pre>
 * &#64;llvm.used = [@f]                 makes     @f an export
 * &#64;llvm.global_ctors = [{1, @f}]    adds      define spir_kernel @spirv$device$init() { call @f() }
 * </pre>
 */
public final class SpecialGlobals {
    private static final String PREFIX = "llvm.";
    private static final String USED = "llvm.used";
    private static final String ANNOTATIONS = "llvm.global.annotations";
    private static final String CONSTRUCTORS = "llvm.global_ctors";
    private static final String DESTRUCTORS = "llvm.global_dtors";

    /** The section of globals that only annotations and the lists refer to. */
    private static final String METADATA_SECTION = "llvm.metadata";

    private SpecialGlobals() {}

    /** Applies annotations, constructors and destructors. The lists stay, to keep their members alive. */
    public static void apply(IrModule module, Target target) {
        boolean hasMetadata = false;
        for (GlobalVariable variable : module.variables()) {
            hasMetadata |= isMetadata(variable) && !isList(variable);
            switch (variable.name()) {
                case ANNOTATIONS -> new SourceAnnotations(module, target).applyToGlobals(entries(variable));
                case CONSTRUCTORS -> Constructors.callFirst(module, target, variable);
                case DESTRUCTORS -> Constructors.callLast(module, target, variable);
                default -> {}
            }
            giveOneByteIfEmpty(module, variable);
        }
        if (hasMetadata) {
            new SourceAnnotations(module, target).applyToLocals();
        }
    }

    /** Removes the lists, the strings that only they used, and a shader's embedded bitcode, which nothing can read. */
    public static void remove(IrModule module, Target target) {
        module.variables().removeIf(variable -> isList(variable) && !isLeftToDriver(variable, target));
        RemoveUnusedGlobals.removeIf(
                module,
                global -> isMetadata(global) || (target.runsOnVulkan() && RemoveUnusedGlobals.isEmbedded(global)));
    }

    /** The entries of a special list, without those that are null. */
    public static List<Constant> entries(GlobalVariable list) {
        Constant initializer = list.initializer();
        List<Constant> entries = new ArrayList<>(initializer == null ? List.of() : initializer.parts());
        entries.removeIf(Constant::isZero);
        return entries;
    }

    private static boolean isList(GlobalVariable variable) {
        return variable.name().startsWith(PREFIX)
                && (variable.linkage() == Linkage.APPENDING || variable.name().equals(ANNOTATIONS));
    }

    /**
     * A driver that turns SPIR-V back into LLVM IR looks for these lists. Intel's OpenMP launches the kernels instead.
     */
    private static boolean isLeftToDriver(GlobalVariable list, Target target) {
        return target.hasFunctionPointers()
                && target.flavor() != Flavor.INTEL
                && (list.name().equals(CONSTRUCTORS) || list.name().equals(DESTRUCTORS))
                && !entries(list).isEmpty();
    }

    private static boolean isMetadata(GlobalValue global) {
        return global.section().equals(METADATA_SECTION);
    }

    /** Exports the members of {@code llvm.used}, since SPIR-V's tools keep only exports. Vulkan has no exports. */
    public static void exportUsed(IrModule module, Target target) {
        for (GlobalVariable variable : module.variables()) {
            if (!target.runsOnVulkan() && variable.name().equals(USED)) {
                entries(variable).forEach(SpecialGlobals::export);
            }
        }
    }

    private static void export(Constant entry) {
        if (Addresses.withoutCasts(entry) instanceof GlobalValue member
                && !member.name().isEmpty()
                && !member.isDeclaration()) {
            member.setVisibility(Visibility.DEFAULT);
            if (member.linkage().isLocal()) {
                member.setLinkage(Linkage.EXTERNAL);
            }
        }
    }

    private static void giveOneByteIfEmpty(IrModule module, GlobalVariable variable) {
        if (RemoveUnusedGlobals.isEmbedded(variable)
                && !variable.isDeclaration()
                && module.layout().allocSize(variable.valueType()) == 0) {
            variable.setValueType(module.types().array(IntType.I8, 1));
            variable.setInitializer(Constant.zero(variable.valueType()));
        }
    }
}
