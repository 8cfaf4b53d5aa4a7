package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.grammar.Environment;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds a type, constant or variable with its names and decorations. It ends in {@link #intern} or {@link #distinct}. */
public final class Declaration {
    private final Environment environment;
    private final Globals globals;
    private final Statement instruction;
    private final Set<Statement> annotations = new LinkedHashSet<>();
    private int position = InputException.NO_POSITION;

    Declaration(Environment environment, Globals globals, Statement instruction) {
        this.environment = environment;
        this.globals = globals;
        this.instruction = instruction;
    }

    /** Names the id, unless {@code name} is null or empty. */
    public Declaration name(@Nullable String name) {
        return name == null || name.isEmpty() ? this : with(Annotations.name(Statement.SELF, name));
    }

    public Declaration decorate(int decoration, int... operands) {
        return with(Annotations.decoration(environment, Statement.SELF, decoration, operands));
    }

    public Declaration decorateMember(int member, int decoration, int... operands) {
        return with(Annotations.memberDecoration(environment, Statement.SELF, member, decoration, operands));
    }

    /** Sets the input position for errors. Without one, they point to the first use. */
    public Declaration at(int position) {
        this.position = position;
        return this;
    }

    /** The id shared by all declarations with the same words, names and decorations, given in the same order. */
    public int intern() {
        int id = globals.intern(instruction, List.copyOf(annotations));
        globals.get(id).offerPosition(position);
        return id;
    }

    /** An id that no other declaration has. */
    public int distinct() {
        int id = globals.add(instruction, List.copyOf(annotations));
        globals.get(id).offerPosition(position);
        return id;
    }

    private Declaration with(Statement annotation) {
        annotations.add(annotation);
        return this;
    }
}
