package dev.spirula.ir;

import dev.spirula.diagnostic.Warnings;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One translation unit. Its lists are live, and in the order of the input. */
public final class IrModule {
    private final Types types;
    private final Budget budget;
    private final String triple;
    private final DataLayout layout;
    private final List<GlobalVariable> variables = new ArrayList<>();
    private final List<Function> functions = new ArrayList<>();
    private final List<Alias> aliases = new ArrayList<>();
    private final Map<String, List<MetadataNode>> namedMetadata = new LinkedHashMap<>();
    private final Warnings warnings = new Warnings();
    private boolean isWholeProgram;

    public IrModule(Types types, Budget budget, String triple, DataLayout layout) {
        this.types = types;
        this.budget = budget;
        this.triple = triple;
        this.layout = layout;
    }

    public Types types() {
        return types;
    }

    public Budget budget() {
        return budget;
    }

    public Warnings warnings() {
        return warnings;
    }

    /** The triple that the input states; empty if it states none. */
    public String triple() {
        return triple;
    }

    /** The layout in force, which a {@link DataLayout.Chooser} picked. */
    public DataLayout layout() {
        return layout;
    }

    /** Whether linking has made this module, and no other will be linked with it. */
    public boolean isWholeProgram() {
        return isWholeProgram;
    }

    public void markWholeProgram() {
        isWholeProgram = true;
    }

    /** A new list of the variables, functions and aliases. */
    public List<GlobalValue> globals() {
        List<GlobalValue> globals = new ArrayList<>(variables);
        globals.addAll(functions);
        globals.addAll(aliases);
        return globals;
    }

    public List<GlobalVariable> variables() {
        return variables;
    }

    /** Adds an unnamed variable that only this module sees. */
    public GlobalVariable addPrivateVariable(int space, Constant initializer, int position) {
        GlobalVariable variable = new GlobalVariable("", types.pointer(space), initializer.type(), position);
        variable.setLinkage(Linkage.PRIVATE);
        variable.setInitializer(initializer);
        variables.add(variable);
        return variable;
    }

    public List<Function> functions() {
        return functions;
    }

    /** Adds a function that only this module sees. The caller gives it a body. */
    public Function addInternalFunction(String name, FunctionType signature, int position) {
        Function function = new Function(name, types.pointer(layout.programSpace()), signature, position);
        function.setLinkage(Linkage.INTERNAL);
        functions.add(function);
        return function;
    }

    /** A new list of the functions that have bodies. */
    public List<Function> definitions() {
        return definitions(function -> true);
    }

    /** A new list of the functions that have bodies and pass {@code test}. */
    public List<Function> definitions(java.util.function.Predicate<Function> test) {
        List<Function> definitions = new ArrayList<>();
        for (Function function : functions) {
            if (!function.isDeclaration() && test.test(function)) {
                definitions.add(function);
            }
        }
        return definitions;
    }

    public List<Alias> aliases() {
        return aliases;
    }

    public Map<String, List<MetadataNode>> namedMetadata() {
        return namedMetadata;
    }

    /** The operands of {@code !name}; empty if there is no such metadata. */
    public List<MetadataNode> namedMetadata(String name) {
        return namedMetadata.getOrDefault(name, List.of());
    }
}
