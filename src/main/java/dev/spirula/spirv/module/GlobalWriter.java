package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.Grammar;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Numbers module-level ids as they are first used, and writes each declaration after those that it depends on. */
final class GlobalWriter {
    private static final String LONG_COMPOSITES = "SPV_INTEL_long_composites";

    /** The last index that a result can have. A 0 after it is a missing id, not {@link Statement#SELF}. */
    private static final int LAST_SELF_INDEX = 2;

    final Words imports = new Words();
    final Words strings = new Words();
    final Words names = new Words();
    final Words decorations = new Words();

    /** These come between the names and the decorations. */
    final Words aliasScopes = new Words();

    /** Types, constants and variables. */
    final Words declarations = new Words();

    /** These follow the functions, because they refer to functions and may not refer forwards. */
    final Words auxiliaryData = new Words();

    /** The final number of each module-level id, or 0 while it is unused. */
    final int[] numbers;

    private final Environment environment;
    private final Globals globals;
    private final Needs needs;
    private final Scanner scanner;
    private final DeclarationRules rules;
    private final UniversalLimits limits;
    private final TypeRules typeRules;

    /** For each declaration in use, the ids that it and its annotations refer to. */
    private final int[][] dependencies;

    private final Words scratch = new Words();
    private final Deque<Visit> path = new ArrayDeque<>();
    private int count;

    /** A declaration that waits for its dependencies to be written. */
    private static final class Visit {
        final int id;
        final int position;
        int nextDependency;

        Visit(int id, int position) {
            this.id = id;
            this.position = position;
        }
    }

    GlobalWriter(Environment environment, Globals globals, Needs needs) {
        this.environment = environment;
        this.globals = globals;
        this.needs = needs;
        this.scanner = new Scanner(globals, needs);
        this.rules = new DeclarationRules(environment, scanner);
        this.limits = new UniversalLimits(globals);
        this.typeRules = new TypeRules(globals, environment);
        this.numbers = new int[globals.count()];
        this.dependencies = new int[numbers.length][];
    }

    /** How many ids have been numbered. */
    int count() {
        return count;
    }

    int[] dependenciesOf(int id) {
        return dependencies[Globals.indexOf(id)];
    }

    boolean isNumbered(int id) {
        return numbers[Globals.indexOf(id)] != 0;
    }

    /** Numbers and writes {@code id} and its dependencies, for an instruction with the opcode {@code user}. */
    void use(int user, int id, int position) {
        reach(user, id, position);
        while (!path.isEmpty()) {
            Visit visit = path.getLast();
            int[] pending = dependenciesOf(visit.id);
            if (visit.nextDependency < pending.length) {
                reach(globals.get(visit.id).opcode(), pending[visit.nextDependency++], visit.position);
            } else {
                declare(path.removeLast());
            }
        }
    }

    /** Writes an instruction that declares nothing, and before it all that it refers to. */
    void write(Statement statement, Words section, int position) {
        scratch.clear();
        collectIds(statement, position);
        for (int id : scratch.toArray()) {
            use(statement.opcode(), id, position);
        }
        append(renumber(statement, 0, position), section, position);
    }

    /** Writes an instruction that {@link #write} has already scanned, with {@code ids} appended. */
    void writeWith(Statement statement, int[] ids, Words section, int position) {
        int[] head = renumber(statement, 0, position);
        int[] words = Arrays.copyOf(head, head.length + ids.length);
        for (int i = 0; i < ids.length; i++) {
            if (!isNumbered(ids[i])) {
                use(statement.opcode(), ids[i], position);
            }
            words[head.length + i] = numbers[Globals.indexOf(ids[i])];
        }
        append(words, section, position);
    }

    /** An operand exists before its user does, so there are no cycles and an id is never on the path twice. */
    private void reach(int user, int id, int position) {
        rules.applyToUse(user, id, needs, position);
        if (isNumbered(id)) {
            return;
        }
        Global global = globals.get(id);
        if (global.opcode() == Op.Function) {
            numbers[Globals.indexOf(id)] = ++count;
            return;
        }
        Visit visit = new Visit(id, global.positionOr(position));
        scratch.clear();
        collectIds(global.instruction, visit.position);
        for (Statement annotation : global.annotations) {
            collectIds(annotation, visit.position);
        }
        dependencies[Globals.indexOf(id)] = scratch.toArray();
        path.addLast(visit);
    }

    private void collectIds(Statement statement, int position) {
        Words indices = scan(statement, position);
        for (int i = 0; i < indices.size(); i++) {
            int id = statement.words[indices.get(i)];
            if (id < 0) {
                scratch.add(id);
            } else if (id != Statement.SELF || indices.get(i) > LAST_SELF_INDEX) {
                String name = Grammar.require(statement.opcode()).name();
                throw new IllegalStateException("Op" + name + " has " + id + " where a module-level id belongs");
            }
        }
    }

    private void declare(Visit visit) {
        Global global = globals.get(visit.id);
        int number = ++count;
        numbers[Globals.indexOf(visit.id)] = number;
        int[] words = renumber(global.instruction, number, visit.position);
        try {
            typeRules.check(global);
            rules.apply(visit.id);
            limits.check(visit.id);
        } catch (InputException e) {
            throw e.orAt(visit.position);
        }
        append(words, sectionOf(global), visit.position);
        for (Statement annotation : global.annotations) {
            Words section = annotation.opcode() == Op.Name ? names : decorations;
            append(renumber(annotation, number, visit.position), section, visit.position);
        }
    }

    private Words sectionOf(Global global) {
        return switch (global.opcode()) {
            case Op.ExtInst ->
                describesFunctions(globals.get(global.operand(0)).importedSet) ? auxiliaryData : declarations;
            case Op.String -> strings;
            case Op.ExtInstImport -> imports;
            case Op.AliasDomainDeclINTEL, Op.AliasScopeDeclINTEL, Op.AliasScopeListDeclINTEL -> aliasScopes;
            default -> declarations;
        };
    }

    private static boolean describesFunctions(@Nullable InstructionSet set) {
        return set == InstructionSet.AUXILIARY_DATA || set == InstructionSet.KERNEL_INTERFACE;
    }

    private int[] renumber(Statement statement, int self, int position) {
        Words indices = scan(statement, position);
        int[] words = statement.words.clone();
        for (int i = 0; i < indices.size(); i++) {
            int index = indices.get(i);
            words[index] = words[index] == Statement.SELF ? self : numbers[Globals.indexOf(words[index])];
        }
        return words;
    }

    private Words scan(Statement statement, int position) {
        scanner.scan(statement.words, 0, statement.words.length, position);
        return scanner.idIndices;
    }

    /** Encodes an instruction. A composite that is too long is split, if SPV_INTEL_long_composites is allowed. */
    private void append(int[] words, Words section, int position) {
        int continuation = words.length > Limits.INSTRUCTION_WORDS ? continuationOf(words[0]) : Op.Nop;
        int length = continuation == Op.Nop ? words.length : Limits.INSTRUCTION_WORDS;
        section.add(Encoding.firstWord(words[0], length, position)).addAll(words, 1, length);
        for (int from = length; from < words.length; from += length - 1) {
            int to = Math.min(words.length, from + length - 1);
            needs.add(Grammar.require(continuation).feature, continuation, position);
            section.add(Encoding.firstWord(continuation, 1 + to - from, position))
                    .addAll(words, from, to);
        }
    }

    private int continuationOf(int opcode) {
        if (!environment.allowsExtension(LONG_COMPOSITES)) {
            return Op.Nop;
        }
        return switch (opcode) {
            case Op.TypeStruct -> Op.TypeStructContinuedINTEL;
            case Op.ConstantComposite -> Op.ConstantCompositeContinuedINTEL;
            case Op.SpecConstantComposite -> Op.SpecConstantCompositeContinuedINTEL;
            default -> Op.Nop;
        };
    }
}
