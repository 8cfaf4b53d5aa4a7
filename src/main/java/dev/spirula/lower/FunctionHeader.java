package dev.spirula.lower;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Attribute;
import dev.spirula.ir.Attributes;
import dev.spirula.ir.Function;
import dev.spirula.ir.IntType;
import dev.spirula.ir.Metadata;
import dev.spirula.ir.MetadataNode;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.PointerType;
import dev.spirula.ir.Type;
import dev.spirula.lower.emit.DecorationRules.Site;
import dev.spirula.lower.emit.Decorations;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.lower.emit.Symbols;
import dev.spirula.lower.extension.SymbolHints;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.FunctionCode;
import dev.spirula.spirv.FunctionControl;
import dev.spirula.spirv.FunctionParameterAttribute;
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
        // LLVM gives an intrinsic attributes of its own, so that those in bitcode differ from those in text.
        Attributes attributes = function.name().startsWith("llvm.")
                ? Attributes.NONE
                : function.attributes().function();
        this.code = module.spirv().newFunction(symbol.id(), result, control(attributes), type);
    }

    /** Returns an emitter that is ready for the first block. */
    static FunctionEmitter open(ModuleEmitter module, Function function) {
        return new FunctionHeader(module, function).open();
    }

    private FunctionEmitter open() {
        code.at(function.position());
        name(symbol.id(), function.name());
        decorate(symbol.id(), Decorations.of(function, module));
        decorate(symbol.id(), SymbolHints.of(function, module.environment()));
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
            int id = code.parameter(typeOf(parameter));
            out.define(parameter, id);
            if (parameter.type() instanceof PointerType) {
                out.setPointee(parameter, symbol.pointees().get(parameter.index()));
            }
            describe(parameter, id);
        }
        return out;
    }

    private int typeOf(Parameter parameter) {
        int index = parameter.index();
        return module.types()
                .parameter(
                        parameter.type(),
                        function.attributes().parameter(index),
                        symbol.pointees().get(index));
    }

    private int control(Attributes attributes) {
        boolean unoptimized =
                attributes.has(Attribute.OPTIMIZE_NONE) && module.environment().allowsCapability(Capability.OptNoneEXT);
        return unoptimized ? coreControl(attributes) | FunctionControl.OptNoneEXT : coreControl(attributes);
    }

    private static int coreControl(Attributes attributes) {
        int inlining = attributes.has(Attribute.NO_INLINE)
                ? FunctionControl.DontInline
                : attributes.has(Attribute.ALWAYS_INLINE) ? FunctionControl.Inline : FunctionControl.None;
        // Drivers may merge or move a pure call, which would change who takes part in a convergent one.
        if (attributes.has(Attribute.CONVERGENT)) {
            return inlining;
        } else if (attributes.has(Attribute.READ_NONE)) {
            return inlining | FunctionControl.Const;
        }
        return attributes.has(Attribute.READ_ONLY) ? inlining | FunctionControl.Pure : inlining;
    }

    private void describe(Parameter parameter, int id) {
        int index = parameter.index();
        String sourceName = kernelArgumentInfo("kernel_arg_name", index);
        name(id, sourceName.isEmpty() && !function.isDeclaration() ? parameter.name() : sourceName);
        Site site = parameter.type().holdsPointers() ? Site.MEMORY : Site.OTHER;
        MetadataNode lists = function.attachments().get(PARAMETER_DECORATIONS);
        List<Decorations.Item> stated = lists == null || index >= lists.size()
                ? List.of()
                : Decorations.parse(lists.nodeAt(index, "!" + PARAMETER_DECORATIONS), site, module);
        decorate(id, stated);
        decorate(id, SymbolHints.of(function, parameter, module.environment()));
        Attributes attributes = function.attributes().parameter(index);
        addAttributes(id, parameter.type(), attributes);
        if (parameter.type() instanceof PointerType && !module.target().isShader()) {
            if (attributes.alignment() != 0 && !Decorations.contain(stated, Decoration.Alignment)) {
                code.decorate(id, Decoration.Alignment, Alignments.word(attributes.alignment()));
            }
            if (kernelArgumentInfo("kernel_arg_type_qual", index).contains("volatile")) {
                code.decorate(id, Decoration.Volatile);
            }
        }
    }

    private String kernelArgumentInfo(String attachment, int index) {
        MetadataNode node = function.attachments().get(attachment);
        return node != null && node.operand(index) instanceof Metadata.Text text ? text.value() : "";
    }

    private void addAttributes(int id, Type type, Attributes attributes) {
        if (module.target().isShader()) {
            return;
        }
        if (type instanceof IntType && type != IntType.I1) {
            addAttribute(id, attributes, Attribute.ZERO_EXTEND, FunctionParameterAttribute.Zext);
            addAttribute(id, attributes, Attribute.SIGN_EXTEND, FunctionParameterAttribute.Sext);
        } else if (type instanceof PointerType) {
            addAttribute(id, attributes, Attribute.BY_VALUE, FunctionParameterAttribute.ByVal);
            if (function.isKernel()) {
                // The host passes such an argument as bytes, too.
                addAttribute(id, attributes, Attribute.BY_REFERENCE, FunctionParameterAttribute.ByVal);
            }
            addAttribute(id, attributes, Attribute.STRUCT_RETURN, FunctionParameterAttribute.Sret);
            addAttribute(id, attributes, Attribute.NO_ALIAS, FunctionParameterAttribute.NoAlias);
            addAttribute(id, attributes, Attribute.NO_CAPTURE, FunctionParameterAttribute.NoCapture);
            addAttribute(id, attributes, Attribute.READ_ONLY, FunctionParameterAttribute.NoWrite);
        }
    }

    private void addAttribute(int id, Attributes attributes, Attribute attribute, int value) {
        if (attributes.has(attribute)) {
            code.decorate(id, Decoration.FuncParamAttr, value);
        }
    }

    private void decorate(int id, List<Decorations.Item> items) {
        for (Decorations.Item item : items) {
            code.decorate(id, item.decoration(), item.operands());
        }
    }

    private void name(int id, @Nullable String name) {
        if (name != null && !name.isEmpty()) {
            code.name(id, name);
        }
    }
}
