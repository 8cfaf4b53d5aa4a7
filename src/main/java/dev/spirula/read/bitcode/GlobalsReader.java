package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Alias;
import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Comdat;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Visibility;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.read.Inexpressible;
import dev.spirula.read.KeptGlobals;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the records that declare variables, functions and aliases. */
final class GlobalsReader {
    private static final int SECTION = 5;
    private static final int VARIABLE = 7;
    private static final int FUNCTION = 8;
    private static final int COMDAT = 12;
    private static final int ALIAS = 14;
    private static final int INDIRECT_FUNCTION = 18;

    /** The address space of a variable lies above the bits for "constant" and "has an explicit type". */
    private static final int VARIABLE_SPACE_SHIFT = 2;

    private static final List<Visibility> VISIBILITIES = List.of(Visibility.values());

    /** A variable's initializer or an alias's aliasee, which is defined later. */
    private record Reference(GlobalValue owner, long valueId) {}

    /** Names a global in messages, even if the rest of its record is refused. */
    private record Declaration(int position, String kind, String name) {}

    private final ModuleTables tables;
    private final BitRecord record;
    private final List<String> sections = new ArrayList<>(List.of(""));
    private final List<Comdat> comdats = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final List<GlobalValue> globals = new ArrayList<>();
    private final List<Function> definitions = new ArrayList<>();
    private final List<Declaration> declarations = new ArrayList<>();
    private final List<Reference> references = new ArrayList<>();
    private int namesStart;
    private int namesEnd;

    GlobalsReader(ModuleTables tables, BitRecord record) {
        this.tables = tables;
        this.record = record;
    }

    /** Reads the string table, of which the names of globals are slices. */
    void readNames(BlockReader block) {
        if (block.nextRecord()) {
            namesStart = record.blobStart();
            namesEnd = record.blobEnd();
        }
    }

    GlobalValue global(long id) {
        return Malformed.lookUp(globals, id, "global");
    }

    /** Returns text such as {@code in function 'blur'}, or null if no global is declared at {@code position}. */
    @Nullable
    String contextAt(int position) {
        for (Declaration global : declarations) {
            if (global.position() == position) {
                return global.name().isEmpty()
                        ? "in an unnamed " + global.kind()
                        : "in " + global.kind() + " '" + global.name() + "'";
            }
        }
        return null;
    }

    /** The defined functions, in the order in which their bodies appear. */
    List<Function> definitions() {
        return definitions;
    }

    /** Reads a record of the module's block, if it is about globals. */
    void read() {
        switch (record.code()) {
            case SECTION -> sections.add(record.restAsString());
            case COMDAT -> comdats.add(comdat(nextName()));
            case VARIABLE -> add(variable(name("variable")));
            case FUNCTION -> add(function(name("function")));
            case ALIAS -> add(alias(name("alias")));
            case INDIRECT_FUNCTION ->
                throw Inexpressible.LOAD_TIME_RESOLUTION.refuse("the ifunc '" + name("function") + "'");
            default -> {}
        }
    }

    /** Completes the globals, once the constants are known, and lists them in {@code module}. */
    void addTo(IrModule module) {
        for (Reference reference : references) {
            resolve(reference);
        }
        for (GlobalValue global : globals) {
            KeptGlobals.list(global, module);
        }
    }

    private void resolve(Reference reference) {
        try {
            Constant value = tables.values.constant(reference.valueId());
            if (reference.owner() instanceof Alias alias) {
                alias.setAliasee(value);
            } else {
                ((GlobalVariable) reference.owner()).setInitializer(value);
            }
        } catch (InputException e) {
            throw e.orAt(reference.owner().position());
        }
    }

    private String nextName() {
        String name = tables.stream.text(namesStart, namesEnd, record.next(), record.next());
        // Names may overlap in the string table, so the input's size does not bound their total length.
        tables.budget.payForParts(name.length());
        return name;
    }

    private Comdat comdat(String name) {
        return new Comdat(name, Malformed.lookUp(List.of(Comdat.Selection.values()), record.next() - 1, "comdat kind"));
    }

    private @Nullable Comdat ownComdat() {
        long number = record.nextOrZero();
        return number == 0 ? null : Malformed.lookUp(comdats, number - 1, "comdat");
    }

    private String name(String kind) {
        String name = nextName();
        declarations.add(new Declaration(record.position(), kind, name));
        if (!name.isEmpty() && !names.add(name)) {
            throw Malformed.bitcode("two globals are named '" + name + "'");
        }
        return name;
    }

    private void add(GlobalValue global) {
        globals.add(global);
        tables.values.add(global);
    }

    private GlobalVariable variable(String name) {
        Type type = tables.types.get(record.next());
        long properties = record.next();
        PointerType pointer = tables.types.pointer(properties >>> VARIABLE_SPACE_SHIFT);
        GlobalVariable variable = new GlobalVariable(name, pointer, type, record.position());
        variable.setConstant((properties & 1) != 0);
        long initializer = record.next();
        if (initializer != 0) {
            references.add(new Reference(variable, initializer - 1));
        }
        variable.setLinkage(linkage());
        long alignment = record.next();
        variable.setAlignment(alignment == 0 ? 0 : Encodings.alignment(alignment));
        variable.setSection(section());
        variable.setVisibility(visibility());
        variable.setThreadLocal(record.nextOrZero() != 0);
        record.skipAtMost(1); // unnamed_addr
        variable.setExternallyInitialized(record.nextOrZero() != 0);
        record.skipAtMost(1); // The DLL storage class.
        variable.setComdat(ownComdat());
        variable.setAttributes(tables.attributes.get(record.nextOrZero()).function());
        return variable;
    }

    private Function function(String name) {
        FunctionType signature = tables.types.signature(record.next());
        tables.budget.payForValues(signature.parameters().size());
        CallingConvention convention = CallingConvention.numbered(record.next());
        boolean hasBody = record.next() == 0;
        Linkage linkage = linkage();
        AttributeList attributes = tables.attributes.get(record.next());
        record.skip(1); // The alignment.
        String section = section();
        Visibility visibility = visibility();
        record.skipAtMost(4); // gc, unnamed_addr, prologue and the DLL storage class
        Comdat comdat = ownComdat();
        record.skipAtMost(3); // prefix, personality and dso_local
        Function function = new Function(name, tables.types.pointer(record.nextOrZero()), signature, record.position());
        function.setConvention(convention);
        function.setLinkage(linkage);
        function.setAttributes(attributes);
        function.setSection(section);
        function.setComdat(comdat);
        function.setVisibility(visibility);
        if (hasBody) {
            if (KeptGlobals.declaresInstruction(function)) {
                throw new InputException("an intrinsic cannot be defined");
            }
            definitions.add(function);
        }
        return function;
    }

    private Alias alias(String name) {
        Type type = tables.types.get(record.next());
        Alias alias = new Alias(name, tables.types.pointer(record.next()), type, record.position());
        references.add(new Reference(alias, record.next()));
        alias.setLinkage(linkage());
        alias.setVisibility(visibility());
        return alias;
    }

    private String section() {
        return Malformed.lookUp(sections, record.next(), "section");
    }

    private Visibility visibility() {
        return Malformed.lookUp(VISIBILITIES, record.nextOrZero(), "visibility");
    }

    private Linkage linkage() {
        int code = (int) record.next();
        return switch (code) {
            case 0 -> Linkage.EXTERNAL;
            case 2 -> Linkage.APPENDING;
            case 3 -> Linkage.INTERNAL;
            case 7 -> Linkage.EXTERN_WEAK;
            case 8 -> Linkage.COMMON;
            case 9 -> Linkage.PRIVATE;
            case 12 -> Linkage.AVAILABLE_EXTERNALLY;
            case 16 -> Linkage.WEAK;
            case 17 -> Linkage.WEAK_ODR;
            case 18 -> Linkage.LINKONCE;
            case 19 -> Linkage.LINKONCE_ODR;
            default -> throw Malformed.unknown("linkage", code);
        };
    }
}
