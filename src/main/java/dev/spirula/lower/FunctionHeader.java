package dev.spirula.lower;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.DecorationRules.Site;
import dev.spirula.lower.emit.Decorations;
import dev.spirula.lower.emit.Directive;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.Literals;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.lower.emit.Symbols;
import dev.spirula.lower.extension.SymbolHints;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.module.FunctionCode;
import dev.spirula.target.KernelArgumentInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Begins a function: its type, its parameters, and what its attributes and metadata say of them. */
final class FunctionHeader {
    private static final String PARAMETER_DECORATIONS = "spirv.ParameterDecorations";

    private final ModuleEmitter module;
    private final Function function;
    private final Symbols.Callee symbol;
    private final FunctionCode code;

    private FunctionHeader(ModuleEmitter module, Function function) {
        this.module = module;
        this.function = function;
        this.symbol = module.symbols().function(function);
        int result = module.types().id(function.signature().result());
        int type = module.types().function(function.signature(), function.attributes(), symbol.pointees());
        this.code = module.spirv()
                .newFunction(symbol.id(), result, AttributeLowering.control(function, module.environment()), type);
    }

    /** Returns an emitter that is ready for the first block. */
    static FunctionEmitter open(ModuleEmitter module, Function function) {
        return new FunctionHeader(module, function).open();
    }

    /** Intel's driver crashes on these characters, which Zig's generic functions have. A debug name links nothing. */
    private static String harmless(String name) {
        return name.replace('(', '[').replace(')', ']').replace(',', ';');
    }

    private FunctionEmitter open() {
        code.at(function.position());
        code.name(symbol.id(), module.symbols().ownsName(function) ? harmless(function.name()) : null);
        Decorations.apply(Decorations.of(function, module), code, symbol.id());
        Decorations.apply(SymbolHints.of(function, module.environment()), code, symbol.id());
        addAttributes(
                symbol.id(),
                function.signature().result(),
                function.attributes().result());
        MetadataNode lists = function.attachments().get(PARAMETER_DECORATIONS);
        if (lists != null && lists.size() > function.parameters().size()) {
            throw new InputException(lists.position(), "there are more lists of decorations than parameters");
        }
        FunctionEmitter out = new FunctionEmitter(module, function, code);
        for (Parameter parameter : function.parameters()) {
            Type pointee = symbol.pointees().get(parameter.index());
            Attributes attributes = function.attributes().parameter(parameter.index());
            int id = code.parameter(module.types().parameter(parameter.type(), attributes, pointee));
            out.define(parameter, id);
            if (parameter.type() instanceof PointerType) {
                out.setPointee(parameter, pointee);
            }
            describe(parameter, id, attributes, lists);
        }
        return out;
    }

    private void describe(Parameter parameter, int id, Attributes attributes, @Nullable MetadataNode lists) {
        int index = parameter.index();
        String sourceName = KernelArgumentInfo.text(function, "kernel_arg_name", parameter);
        code.name(id, sourceName.isEmpty() && !function.isDeclaration() ? parameter.name() : sourceName);
        Site site = parameter.type().holdsPointers() ? Site.MEMORY : Site.OTHER;
        List<Directive> stated = lists == null || index >= lists.size()
                ? List.of()
                : Decorations.parse(lists.nodeAt(index, "!" + PARAMETER_DECORATIONS), site, module);
        Decorations.apply(stated, code, id);
        Decorations.apply(SymbolHints.of(function, parameter, module.environment()), code, id);
        addAttributes(id, parameter.type(), attributes);
        if (parameter.type() instanceof PointerType && !module.target().runsOnVulkan()) {
            if (attributes.alignment() != 0 && !Directive.contains(stated, Decoration.Alignment)) {
                code.decorate(id, Decoration.Alignment, Literals.alignment(attributes.alignment()));
            }
            if (KernelArgumentInfo.text(function, "kernel_arg_type_qual", parameter)
                    .contains("volatile")) {
                code.decorate(id, Decoration.Volatile);
            }
        }
    }

    private void addAttributes(int id, Type type, Attributes attributes) {
        if (!module.target().runsOnVulkan()) {
            new AttributeLowering(code, id, attributes).decorate(type, function.isKernel());
        }
    }
}
