package dev.spirula.lower;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.lower.emit.Addressing;
import dev.spirula.lower.emit.BuiltInRule;
import dev.spirula.lower.emit.BuiltInVariables;
import dev.spirula.lower.emit.Decorations;
import dev.spirula.lower.emit.Directive;
import dev.spirula.lower.emit.Literals;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.lower.extension.SymbolHints;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.module.Declaration;
import dev.spirula.target.BuiltInGlobals;
import dev.spirula.target.Imports;
import java.util.List;

/** Declares the module's variables. Each must come after the variables that its initializer refers to. */
final class GlobalVariables {
    private final ModuleEmitter module;
    private final Addressing addressing;

    private GlobalVariables(ModuleEmitter module, Addressing addressing) {
        this.module = module;
        this.addressing = addressing;
    }

    static void declare(ModuleEmitter module, Addressing addressing, Refusals refusals) {
        GlobalVariables variables = new GlobalVariables(module, addressing);
        for (GlobalVariable variable : module.ir().variables()) {
            try {
                variables.declare(variable);
            } catch (InputException e) {
                refusals.add(e.orAt(variable.position()));
                variables.declareStandIn(variable);
            }
        }
    }

    /** Lets the users of a refused variable be lowered, for the sake of their own faults. */
    private void declareStandIn(GlobalVariable variable) {
        int type = module.types().pointer(IntType.I8, AddressSpace.PRIVATE);
        module.symbols()
                .define(
                        variable,
                        module.spirv()
                                .declare(Op.Variable, type, StorageClass.Private)
                                .distinct());
    }

    private void declare(GlobalVariable variable) {
        Enumerant builtIn = BuiltInGlobals.builtInOf(variable);
        if (builtIn != null) {
            BuiltInVariables.keep(module, builtIn.value(), variable.valueType());
            return;
        }
        int space = variable.type().addressSpace();
        if (space == AddressSpace.FUNCTION || space == AddressSpace.GENERIC) {
            throw new InputException("SPIR-V has no global variables in address space " + space);
        }
        if (variable.isThreadLocal()
                && !variable.isConstant()
                && !module.target().runsOnVulkan()) {
            throw new InputException(
                    "'@" + variable.name() + "' is thread_local, but all work-items share a kernel's variables");
        }
        // The host sizes and provides local memory, and a shader's declarations are its interface.
        if (variable.isDeclaration()
                && !module.target().isLinkedLater()
                && !module.target().runsOnVulkan()
                && space != AddressSpace.WORKGROUP) {
            throw Imports.undefined(variable, variable.position(), module.ir());
        }
        Words operands = new Words().add(module.types().storageClass(space));
        boolean untyped = module.types().hasUntypedPointers();
        if (untyped) {
            operands.add(module.types().id(variable.valueType()));
        }
        Constant initializer = variable.initializer();
        if (initializer != null && !(initializer instanceof UndefConstant)) {
            if (space == AddressSpace.INPUT || space > AddressSpace.PRIVATE) {
                throw new InputException("a variable in address space " + space + " cannot have an initializer");
            }
            operands.add(module.constants().id(initializer));
        }
        Declaration declaration = module.spirv()
                .declare(untyped ? Op.UntypedVariableKHR : Op.Variable, addressing.typeOf(variable), operands.toArray())
                .at(variable.position());
        decorate(declaration, variable);
        int id = declaration.distinct();
        module.symbols().define(variable, id);
        if (!isMisstatedBuiltIn(variable)) {
            module.spirv().keep(id);
        }
    }

    /** Such a variable makes a module invalid even if unused, so it is dropped. A use of it is refused. */
    private boolean isMisstatedBuiltIn(GlobalVariable variable) {
        Long builtIn = DecorationNodes.operand(variable.attachments(), Decoration.BuiltIn);
        BuiltInRule rule =
                builtIn == null || !module.target().runsOnVulkan() ? null : BuiltInRule.of(builtIn.intValue());
        if (rule == null) {
            return false;
        }
        boolean input = variable.type().addressSpace() == AddressSpace.INPUT;
        return rule.users(input).isEmpty() || !rule.fits(variable.valueType());
    }

    private void decorate(Declaration declaration, GlobalVariable variable) {
        declaration.name(variable.name());
        List<Directive> stated = Decorations.of(variable, module);
        for (Directive decoration : stated) {
            declaration.decorate(decoration.number(), decoration.operands());
        }
        if (module.target().runsOnVulkan()) {
            if (variable.type().addressSpace() == AddressSpace.INPUT
                    && module.shaders().needsFlat(variable, variable.valueType())
                    && !Directive.contains(stated, Decoration.Flat)) {
                declaration.decorate(Decoration.Flat);
            }
            return;
        }
        for (Directive hint : SymbolHints.of(variable, module.environment())) {
            declaration.decorate(hint.number(), hint.operands());
        }
        if (variable.isConstant() && !variable.isExternallyInitialized()) {
            declaration.decorate(Decoration.Constant);
        }
        if (variable.alignment() != 0 && !Directive.contains(stated, Decoration.Alignment)) {
            declaration.decorate(Decoration.Alignment, Literals.alignment(variable.alignment()));
        }
    }
}
