package dev.spirula.read.text;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Comdat;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.read.KeptGlobals;
import dev.spirula.read.ReadingContext;
import dev.spirula.read.Unit;
import dev.spirula.read.text.outline.Entity;
import dev.spirula.read.text.outline.TopLevel;
import dev.spirula.read.text.token.Keyword;
import dev.spirula.read.text.token.NameTable;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses a module in passes over its top-level entities, ordered so that names are defined before they are used. */
final class ModuleParser {
    /** The least text that is worth a task of its own. A smaller module starts no thread. */
    private static final int BATCH_BYTES = 1 << 16;

    private final List<Entity> entities;
    private final IrModule module;
    private final ModuleNames symbols;
    private final Parsers parsers;
    private final Tokens tokens;

    /** The head of each entity that is a global. */
    private final @Nullable GlobalHead[] heads;

    /** Reads as far as the heads of the globals. */
    ModuleParser(byte[] bytes, ReadingContext context, DataLayout.Chooser layoutChooser) {
        this.entities = TopLevel.of(bytes, context.base());
        this.module = emptyModule(new Tokens(bytes, context.base()), entities, context, layoutChooser);
        this.symbols = new ModuleNames(bytes, context.base(), module);
        this.parsers = new Parsers(symbols, bytes.length);
        this.tokens = parsers.tokens;
        this.heads = new GlobalHead[entities.size()];
        enterNames();
        defineTypesAndGroups();
        declareGlobals();
    }

    IrModule parseAll(Workers workers) {
        finishInParallel(workers);
        defineNamedMetadata();
        symbols.implicit.addTo(module);
        return module;
    }

    Unit parseAllButBodies() {
        Unit unit = new Unit(module, new HashMap<>());
        GlobalParser globals = new GlobalParser(parsers);
        for (int i = 0; i < heads.length; i++) {
            Entity entity = entities.get(i);
            GlobalHead head = heads[i];
            if (head != null && globals.finishUpToBody(head)) {
                int start = tokens.position();
                unit.bodies().put((Function) head.global(), () -> parseBody(head, start, entity));
            } else if (head != null) {
                entity.expectEnd(tokens);
            }
        }
        defineNamedMetadata();
        return unit;
    }

    private void parseBody(GlobalHead head, int start, Entity entity) {
        Parsers own = new Parsers(symbols, entity.end() - start);
        own.tokens.seek(start);
        new GlobalParser(own).body(head);
        entity.expectEnd(own.tokens);
    }

    private static IrModule emptyModule(
            Tokens tokens, List<Entity> entities, ReadingContext context, DataLayout.Chooser layoutChooser) {
        String triple = "";
        String layout = "";
        int layoutPosition = InputException.NO_POSITION;
        for (Entity entity : entities) {
            if (entity.kind() != Entity.Kind.PROPERTY) {
                continue;
            }
            tokens.seek(entity.start());
            if (tokens.accept(Keyword.TARGET) && !tokens.at(Keyword.TRIPLE) && !tokens.at(Keyword.DATALAYOUT)) {
                throw tokens.expected("'triple' or 'datalayout'");
            }
            Keyword property = tokens.keyword();
            tokens.next();
            tokens.expect(Token.EQUALS);
            int position = tokens.position();
            String value = tokens.string();
            entity.expectEnd(tokens);
            if (property == Keyword.TRIPLE) {
                triple = value;
            } else if (property == Keyword.DATALAYOUT) {
                layout = value;
                layoutPosition = position;
            }
        }
        try {
            return new IrModule(context.types(), context.budget(), triple, layoutChooser.choose(triple, layout));
        } catch (InputException e) {
            throw e.orAt(layoutPosition);
        }
    }

    private void enterNames() {
        for (Entity entity : entities) {
            switch (entity.kind()) {
                case TYPE -> enter(symbols.namedTypes, entity, new ModuleNames.NamedType(entity));
                case METADATA_NODE -> enter(symbols.nodes, entity, MetadataParser.lazyNode(symbols, entity));
                case COMDAT -> defineComdat(entity);
                default -> {}
            }
        }
    }

    private <T> void enter(NameTable<T> table, Entity entity, T definition) {
        tokens.seek(entity.start());
        if (table.get(tokens.name()) != null) {
            throw tokens.redefined();
        }
        table.put(tokens.name(), definition);
    }

    private void defineComdat(Entity entity) {
        tokens.seek(entity.start());
        String name = tokens.name().text();
        tokens.next();
        tokens.expect(Token.EQUALS);
        tokens.expect(Keyword.COMDAT);
        Comdat.Selection selection = null;
        for (Comdat.Selection kind : Comdat.Selection.values()) {
            selection = kind.keyword().equals(tokens.spelling()) ? kind : selection;
        }
        Comdat comdat = new Comdat(name, tokens.expect(selection, "a selection kind such as 'any'"));
        entity.expectEnd(tokens);
        if (symbols.comdats.put(name, comdat) != null) {
            tokens.seek(entity.start());
            throw tokens.redefined();
        }
    }

    private void defineTypesAndGroups() {
        for (Entity entity : entities) {
            if (entity.kind() == Entity.Kind.TYPE) {
                tokens.seek(entity.start());
                parsers.types.define(tokens.lookUp(symbols.namedTypes));
            } else if (entity.kind() == Entity.Kind.ATTRIBUTE_GROUP) {
                tokens.seek(entity.start());
                parsers.attributes.defineGroup();
                entity.expectEnd(tokens);
            }
        }
    }

    private void declareGlobals() {
        GlobalHeadParser parser = new GlobalHeadParser(parsers);
        Refusals refusals = new Refusals();
        for (int i = 0; i < heads.length; i++) {
            Entity entity = entities.get(i);
            if (entity.kind() == Entity.Kind.FUNCTION || entity.kind() == Entity.Kind.VARIABLE) {
                try {
                    GlobalHead head = parser.parse(entity);
                    heads[i] = head;
                    KeptGlobals.list(head.global(), module);
                } catch (InputException e) {
                    refusals.add(e.orAt(entity.start()));
                    // A parser that has refused may be in the middle of a type.
                    parser = new GlobalHeadParser(new Parsers(symbols, 0));
                }
            }
        }
        refusals.throwIfAny();
    }

    private void finishInParallel(Workers workers) {
        List<Integer> batchStarts = new ArrayList<>();
        int batchOffset = -BATCH_BYTES;
        for (int i = 0; i < entities.size(); i++) {
            int offset = entities.get(i).start();
            if (offset - BATCH_BYTES >= batchOffset) {
                batchStarts.add(i);
                batchOffset = offset;
            }
        }
        batchStarts.add(entities.size());
        workers.forEachIndex(
                batchStarts.size() - 1, batch -> finish(batchStarts.get(batch), batchStarts.get(batch + 1)));
    }

    private void finish(int from, int to) {
        int length = entities.get(to - 1).end() - entities.get(from).start();
        Parsers own = new Parsers(symbols, length);
        GlobalParser globals = new GlobalParser(own);
        Refusals refusals = new Refusals();
        for (int i = from; i < to; i++) {
            try {
                finish(entities.get(i), heads[i], own, globals);
            } catch (RuntimeException e) {
                refusals.add(e);
                own = new Parsers(symbols, length);
                globals = new GlobalParser(own);
            }
        }
        refusals.throwIfAny();
    }

    private static void finish(Entity entity, @Nullable GlobalHead head, Parsers own, GlobalParser globals) {
        if (head != null) {
            if (globals.finishUpToBody(head)) {
                globals.body(head);
            }
            entity.expectEnd(own.tokens);
        } else if (entity.kind() == Entity.Kind.METADATA_NODE) {
            own.metadata.check(entity);
        }
    }

    private void defineNamedMetadata() {
        for (Entity entity : entities) {
            if (entity.kind() == Entity.Kind.NAMED_METADATA) {
                tokens.seek(entity.start());
                defineNamedMetadata(tokens.name().text());
                entity.expectEnd(tokens);
            }
        }
    }

    /** A second definition of a name adds to the first. */
    private void defineNamedMetadata(String name) {
        List<MetadataNode> nodes = module.namedMetadata().computeIfAbsent(name, unused -> new ArrayList<>());
        tokens.next();
        tokens.expect(Token.EQUALS);
        tokens.expect(Token.EXCLAMATION);
        tokens.expect(Token.OPEN_BRACE);
        if (!tokens.accept(Token.CLOSE_BRACE)) {
            do {
                nodes.add(parsers.metadata.node());
            } while (tokens.continuesUntil(Token.CLOSE_BRACE));
        }
    }
}
