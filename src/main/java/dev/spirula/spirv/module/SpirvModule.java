package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.Grammar;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * A SPIR-V module under construction.
 *
 * <p>Ids are provisional until {@link #link}: module-level ids are negative, ids local to a function are positive, and
 * 0 is no id. Operands are plain words; the grammar says which of them are ids.
 *
 * <p>The methods that return ids are thread-safe, and the order of their calls does not affect the output. The void
 * methods must be called from one thread, in the order of the output.
 */
public final class SpirvModule {
    private static final Statement FUNCTION = Statement.of(new int[0], Op.Function, 0, Statement.SELF);

    private final Environment environment;
    private final Globals globals = new Globals();
    private final AtomicIntegerArray importedSets = new AtomicIntegerArray(InstructionSet.values().length);
    private final Outline outline = new Outline();

    public SpirvModule(Environment environment) {
        this.environment = environment;
    }

    public Environment environment() {
        return environment;
    }

    Globals globals() {
        return globals;
    }

    public int type(int opcode, int... operands) {
        return globals.intern(Statement.declaring(opcode, 0, operands), List.of());
    }

    /** A constant of any kind, {@code OpUndef} and {@code OpSpecConstantOp} included. */
    public int constant(int opcode, int type, int... operands) {
        return globals.intern(Statement.declaring(opcode, type, operands), List.of());
    }

    /** The id of an {@code OpString}. */
    public int string(String text) {
        return type(Op.String, Words.ofString(text));
    }

    public int instructionSet(InstructionSet set) {
        int id = importedSets.get(set.ordinal());
        if (id == 0) {
            id = type(Op.ExtInstImport, Words.ofString(set.importName()));
            importedSets.set(set.ordinal(), id);
        }
        return id;
    }

    /** An id for a function, which can be called before its code exists. */
    public int reserveId() {
        return globals.add(FUNCTION, List.of());
    }

    /** Starts a declaration that has a name, decorations, a position or an identity of its own. */
    public Declaration declare(int opcode, int resultTypeOrZero, int... operands) {
        return new Declaration(environment, globals, Statement.declaring(opcode, resultTypeOrZero, operands));
    }

    /** Starts the code of the function whose id came from {@link #reserveId}. */
    public FunctionCode newFunction(int id, int resultType, int control, int functionType) {
        return new FunctionCode(this, id, resultType, control, functionType);
    }

    /** Writes a declaration even if nothing uses it. */
    public void keep(int id) {
        outline.kept.add(id);
    }

    public void memoryModel(int addressing, int model) {
        outline.memoryModel = Statement.of(new int[] {addressing, model}, Op.MemoryModel);
    }

    public void source(int language, int version, int fileStringIdOrZero) {
        int[] file = fileStringIdOrZero == 0 ? new int[0] : new int[] {fileStringIdOrZero};
        outline.sources.add(Statement.of(file, Op.Source, language, version));
    }

    /** Makes a function an entry point. Its interface is what it uses, and any further {@code variables}. */
    public void entryPoint(int model, int function, String name, int... variables) {
        outline.furtherInterfaces.put(function, variables);
        outline.entryPoints.add(Statement.of(Words.ofString(name), Op.EntryPoint, model, function));
    }

    public void executionMode(int function, int mode, int... operands) {
        Enumerant enumerant = Grammar.enumerant("ExecutionMode", mode);
        int opcode = enumerant != null && enumerant.takesIds() ? Op.ExecutionModeId : Op.ExecutionMode;
        outline.executionModes.add(Statement.of(operands, opcode, function, mode));
    }

    /** Asks for a capability that the instructions alone do not show. */
    public void requireCapability(int capability) {
        outline.needs.addCapability(capability, InputException.NO_POSITION);
    }

    /** Sets the header's word that identifies the tool. */
    public void generator(int word) {
        outline.generator = word;
    }

    /** Finishes a function if need be, and adds it. Declarations are written before definitions. */
    public void add(FunctionCode code) {
        FinishedFunction function = code.finished();
        (function.hasBody() ? outline.definitions : outline.declarations).add(function);
    }

    /**
     * The words of the whole module, header included.
     *
     * @throws InputException if the module needs what the environment does not allow, or exceeds a limit of SPIR-V
     */
    public int[] link() {
        return new Linker(environment, globals, outline).link();
    }
}
