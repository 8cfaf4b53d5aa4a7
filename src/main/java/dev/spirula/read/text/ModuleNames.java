package dev.spirula.read.text;

import dev.spirula.ir.Budget;
import dev.spirula.ir.Comdat;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.read.text.outline.BlockLabels;
import dev.spirula.read.text.outline.Entity;
import dev.spirula.read.text.token.NameTable;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A module's symbol tables. One thread fills them, and they are read-only while bodies are parsed in parallel. */
final class ModuleNames {
    final byte[] bytes;
    final int base;
    final Types types;
    final Budget budget;
    final DataLayout layout;
    final NameTable<NamedType> namedTypes = new NameTable<>();
    final NameTable<GlobalValue> globals = new NameTable<>();
    final Map<String, Comdat> comdats = new HashMap<>();
    final NameTable<Attributes> attributeGroups = new NameTable<>();
    final NameTable<MetadataNode> nodes = new NameTable<>();
    final ImplicitDeclarations implicit = new ImplicitDeclarations();
    final BlockLabels labels;

    /** A type's definition, which is parsed at its first use because it may come after that. */
    static final class NamedType {
        final Entity definition;
        boolean started;

        @Nullable
        Type type;

        NamedType(Entity definition) {
            this.definition = definition;
        }
    }

    ModuleNames(byte[] bytes, int base, IrModule module) {
        this.bytes = bytes;
        this.base = base;
        this.labels = new BlockLabels(bytes, base);
        this.types = module.types();
        this.budget = module.budget();
        this.layout = module.layout();
    }
}
