package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.lower.emit.DecorationRules.Site;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.FPFastMathMode;
import dev.spirula.spirv.LinkageType;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.module.FunctionCode;
import dev.spirula.target.OutputOptions;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.List;

/** The decorations that the input asks for, by its linkage or by {@code !spirv.Decorations}. */
public final class Decorations {
    private Decorations() {}

    /** The decorations in the {@code !spirv.Decorations} attachment, if there is one. */
    public static List<Directive> of(Attachments attachments, Site site, ModuleEmitter module) {
        MetadataNode list = attachments.get(DecorationNodes.KIND);
        return list == null ? List.of() : parse(list, site, module);
    }

    /** A global's stated decorations, plus its linkage unless they include one. */
    public static List<Directive> of(GlobalValue global, ModuleEmitter module) {
        int space = global.type().addressSpace();
        boolean resource =
                module.target().runsOnVulkan() && space != AddressSpace.INPUT && space != AddressSpace.OUTPUT;
        Site site = global instanceof Function ? Site.OTHER : resource ? Site.RESOURCE : Site.VARIABLE;
        List<Directive> decorations = new ArrayList<>(of(global.attachments(), site, module));
        checkStatedLinkage(global, decorations);
        if (isLinked(global, module.target()) && !Directive.contains(decorations, Decoration.LinkageAttributes)) {
            Words operands = new Words()
                    .addString(linkName(global, module.target()))
                    .add(linkageType(global, module.environment()));
            decorations.add(new Directive(Decoration.LinkageAttributes, operands.toArray()));
        }
        return decorations;
    }

    /** Parses a list of nodes, each a decoration's number and then its operands. */
    public static List<Directive> parse(MetadataNode list, Site site, ModuleEmitter module) {
        List<Directive> decorations = new ArrayList<>();
        for (int i = 0; i < list.size(); i++) {
            MetadataNode node = list.nodeAt(i, "a list of decorations");
            int decoration = (int) node.integerAt(0, "a decoration");
            Directive stated = Directive.parse(node, 1, Directive.DECORATION, decoration, module);
            Directive directive = decoration == Decoration.NoContraction ? precise(module.target()) : stated;
            // Under Vulkan's memory model, each access says these for itself.
            boolean movesToAccesses = module.hasVulkanMemoryModel()
                    && (decoration == Decoration.Coherent || decoration == Decoration.Volatile);
            if (!movesToAccesses && (module.target().runsOnVulkan() || !isForShaders(decoration))) {
                DecorationRules.add(directive, decorations, site);
            }
        }
        return decorations;
    }

    /** What forbids a driver to rearrange a result. A module with the mode {@code FPFastMathDefault} may not have the older. */
    public static Directive precise(Target target) {
        return target.statesFastMathDefault()
                ? new Directive(Decoration.FPFastMathMode, FPFastMathMode.None)
                : new Directive(Decoration.NoContraction);
    }

    public static void apply(List<Directive> decorations, FunctionCode code, int id) {
        for (int i = 0; i < decorations.size(); i++) {
            code.decorate(id, decorations.get(i).number(), decorations.get(i).operands());
        }
    }

    /** Kernels drop these: the mode ContractionOff replaces NoContraction, and the others are only promises. */
    private static boolean isForShaders(int decoration) {
        return decoration == Decoration.NoContraction
                || decoration == Decoration.NonWritable
                || decoration == Decoration.NonReadable;
    }

    /** A variable without an initial value looks the same imported or exported, so it may state either. */
    private static void checkStatedLinkage(GlobalValue global, List<Directive> decorations) {
        if (global instanceof GlobalVariable variable
                && (variable.isDeclaration() || variable.initializer() instanceof UndefConstant)) {
            return;
        }
        for (Directive stated : decorations) {
            if (stated.number() == Decoration.LinkageAttributes
                    && (stated.operands()[stated.operands().length - 1] == LinkageType.Import)
                            != global.isDeclaration()) {
                throw new InputException(
                        global.position(),
                        global.isDeclaration()
                                ? "the stated linkage of a declaration must be Import"
                                : "the stated linkage of a definition cannot be Import");
            }
        }
    }

    /**
     * The prefix {@code llvm.} is reserved, so an imported intrinsic is renamed as llc does. An option keeps the name,
     * as llvm-spirv does, and Intel's ESIMD compiler needs the names of {@code llvm.genx.*} unchanged.
     */
    private static String linkName(GlobalValue global, Target target) {
        boolean intrinsic = global instanceof Function
                && global.name().startsWith(Intrinsic.PREFIX)
                && !global.name().startsWith("llvm.genx.")
                && !target.output().keeps(OutputOptions.Extra.INTRINSIC_NAMES);
        return intrinsic ? "spirv." + global.name().replace('.', '_') : global.name();
    }

    /** Whether other modules see the global. An entry point is found by its name, and needs no linkage. */
    private static boolean isLinked(GlobalValue global, Target target) {
        if (global instanceof Function function) {
            return function.isDeclaration() || function.isExported();
        }
        return !target.runsOnVulkan() && global.hasExternalName();
    }

    private static int linkageType(GlobalValue global, Environment environment) {
        if (global.isDeclaration()) {
            return LinkageType.Import;
        }
        boolean mergeable = global.linkage() == Linkage.LINKONCE_ODR || global.linkage() == Linkage.WEAK_ODR;
        return mergeable && environment.allowsEnumerant("LinkageType", LinkageType.LinkOnceODR)
                ? LinkageType.LinkOnceODR
                : LinkageType.Export;
    }
}
