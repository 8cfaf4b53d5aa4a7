package dev.spirula.ir.print;

import dev.spirula.ir.Alias;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.MetadataNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Writes IR as LLVM text, for tests, messages and debugging. Names are made unique, attributes stand where they apply
 * rather than in groups, and generic intrinsics have neither a suffix nor a declaration.
 */
public final class Printer {
    private final TypeText types = new TypeText();
    private final ConstantText constants = new ConstantText(types);
    private final MetadataText metadata = new MetadataText(constants);
    private final IntrinsicText intrinsics = new IntrinsicText(types);
    private final int programSpace;

    private Printer(int programSpace) {
        this.programSpace = programSpace;
    }

    /** A whole file, which LLVM 22 accepts. */
    public static String print(IrModule module) {
        return new Printer(module.layout().programSpace()).module(module);
    }

    /** One function, without the types, globals and metadata that it mentions. */
    public static String print(Function function) {
        return new Printer(0).function(function);
    }

    /** One instruction, with the names that {@link #print(Function)} gives. Takes time in the size of the function. */
    public static String print(Function function, Instruction instruction) {
        return new Printer(0).body(function).instruction(instruction);
    }

    private String module(IrModule module) {
        List<GlobalValue> globals = new ArrayList<>(module.variables());
        globals.addAll(module.aliases());
        List<Function> functions = new ArrayList<>(module.functions());
        functions.removeIf(function -> function.intrinsic() != null);
        // Unnamed globals are numbered in the order of their definitions, not of their uses.
        globals.forEach(constants::of);
        functions.forEach(constants::of);

        List<String> sections = new ArrayList<>();
        StringBuilder lines = new StringBuilder();
        for (GlobalValue global : globals) {
            String definition = global instanceof Alias alias ? alias(alias) : variable((GlobalVariable) global);
            lines.append(constants.of(global) + " =" + Keywords.linkageAndVisibility(global) + definition + "\n");
        }
        sections.add(lines.toString());
        for (Function function : functions) {
            sections.add(function(function));
        }
        sections.add(intrinsics.declarations());
        sections.add(namedMetadata(module));
        sections.add(metadata.definitions());
        sections.addAll(0, List.of(target(module), types.definitions()));
        sections.removeIf(String::isEmpty);
        return String.join("\n", sections);
    }

    private static String target(IrModule module) {
        String layout = module.layout().toString();
        return (layout.isEmpty() ? "" : "target datalayout = " + Quoting.string(layout) + "\n")
                + (module.triple().isEmpty() ? "" : "target triple = " + Quoting.string(module.triple()) + "\n");
    }

    private String variable(GlobalVariable variable) {
        Constant initializer = variable.initializer();
        return (variable.isThreadLocal() ? " thread_local" : "")
                + Keywords.addressSpace(variable, 0)
                + (variable.isExternallyInitialized() ? " externally_initialized" : "")
                + (variable.isConstant() ? " constant " : " global ")
                + types.of(variable.valueType())
                + (initializer == null ? "" : " " + constants.of(initializer))
                + section(variable, ", ")
                + (variable.alignment() == 0 ? "" : ", align " + variable.alignment())
                + metadata.attachments(variable.attachments(), ", ")
                + types.attributes(variable.attributes());
    }

    private String alias(Alias alias) {
        // LLVM's grammar gives no type to an aliasee that is a constant expression.
        Constant aliasee = alias.aliasee();
        String target = aliasee instanceof ConstantExpression ? constants.of(aliasee) : constants.typed(aliasee);
        return " alias " + types.of(alias.valueType()) + ", " + target;
    }

    private String function(Function function) {
        BodyText body = body(function);
        AttributeList attributes = function.attributes();
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        for (Parameter parameter : function.parameters()) {
            parameters.add(types.of(parameter.type())
                    + types.attributes(attributes.parameter(parameter.index()))
                    + (function.isDeclaration() && parameter.name() == null ? "" : " " + body.value(parameter)));
        }
        if (function.signature().isVariadic()) {
            parameters.add("...");
        }
        String header = Keywords.linkageAndVisibility(function)
                + Keywords.convention(function.convention())
                + types.attributes(attributes.result())
                + " " + types.of(function.signature().result())
                + " " + constants.of(function) + parameters
                + Keywords.addressSpace(function, programSpace)
                + types.attributes(attributes.function())
                + section(function, " ");
        String attachments = metadata.attachments(function.attachments(), " ");
        return function.isDeclaration()
                ? "declare" + attachments + header + "\n"
                : "define" + header + attachments + " {\n" + body.blocks() + "}\n";
    }

    private BodyText body(Function function) {
        return new BodyText(types, constants, metadata, intrinsics, programSpace, function);
    }

    private static String section(GlobalValue global, String separator) {
        return global.section().isEmpty() ? "" : separator + "section " + Quoting.string(global.section());
    }

    private String namedMetadata(IrModule module) {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, List<MetadataNode>> entry :
                module.namedMetadata().entrySet()) {
            text.append(Quoting.metadataName(entry.getKey()) + " = " + metadata.tuple(entry.getValue()) + "\n");
        }
        return text.toString();
    }
}
