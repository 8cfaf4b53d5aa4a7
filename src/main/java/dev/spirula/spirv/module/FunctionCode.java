package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.Words;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One function under construction, used by one thread. Its local ids are positive and mean nothing outside it.
 * {@code OpFunction} and {@code OpFunctionEnd} are written here; a function without a label is a declaration.
 */
public final class FunctionCode {
    private static final int TYPICAL_WORDS = 6;

    private final SpirvModule module;
    private final int id;
    private @Nullable Draft draft = new Draft();
    private @Nullable FinishedFunction finished;
    private int position = InputException.NO_POSITION;

    /** The state that {@link #finish} discards. */
    static final class Draft {
        /** {@code OpFunction}, the parameters and the first label. */
        final Code head = new Code();

        final Code variables = new Code();
        final Code body = new Code();
        final Code decorations = new Code();
        final Code names = new Code();
        final Set<Statement> annotations = new HashSet<>();
        final Needs needs = new Needs();

        /** The type of each local id, or 0. Its size is the next id. */
        final Words types = new Words().add(0);

        /** Where instructions go: the head until the first label, and then the body. */
        Code current = head;

        int firstPosition = InputException.NO_POSITION;
    }

    FunctionCode(SpirvModule module, int id, int resultType, int control, int functionType) {
        this.module = module;
        this.id = id;
        begin(Op.Function, 5).add(resultType).add(id).add(control).add(functionType);
    }

    /** Sets the input position of what follows. The first one given is also that of the function itself. */
    public void at(int position) {
        this.position = position;
        Draft open = draft();
        if (open.firstPosition == InputException.NO_POSITION) {
            open.firstPosition = position;
        }
    }

    /** Makes room for about this many instructions, which saves growing step by step. */
    public void expect(int instructions) {
        Draft open = draft();
        open.body.words.reserve(TYPICAL_WORDS * instructions);
        open.body.marks.reserve(2 * instructions);
        open.types.reserve(instructions);
    }

    public int parameter(int type) {
        return value(Op.FunctionParameter, type);
    }

    /** A fresh local id, for a label. */
    public int newId() {
        return newId(0);
    }

    public void label(int label) {
        begin(Op.Label, 2).add(label);
        Draft open = draft();
        open.current = open.body;
    }

    /** A variable in the Function storage class, placed at the start of the first block. */
    public int variable(int pointerType, int initializerOrZero) {
        return variable(Op.Variable, pointerType, initializerOrZero);
    }

    /** Like {@link #variable(int, int)}, for an untyped pointer. */
    public int untypedVariable(int pointerType, int dataType) {
        return variable(Op.UntypedVariableKHR, pointerType, dataType);
    }

    private int variable(int opcode, int pointerType, int operandOrZero) {
        int result = newId(pointerType);
        Words words = draft().variables.begin(opcode, operandOrZero == 0 ? 4 : 5, position);
        words.add(pointerType).add(result).add(StorageClass.Function);
        if (operandOrZero != 0) {
            words.add(operandOrZero);
        }
        return result;
    }

    /** Adds an instruction with a result type and returns its result. */
    public int value(int opcode, int type, int... operands) {
        int result = newId(type);
        begin(opcode, 3 + operands.length).add(type).add(result).addAll(operands);
        return result;
    }

    public int value(int opcode, int type, Words operands) {
        int result = newId(type);
        begin(opcode, 3 + operands.size()).add(type).add(result).addAll(operands.array(), 0, operands.size());
        return result;
    }

    public int value(int opcode, int type, int operand) {
        int result = newId(type);
        begin(opcode, 4).add(type).add(result).add(operand);
        return result;
    }

    public int value(int opcode, int type, int first, int second) {
        int result = newId(type);
        begin(opcode, 5).add(type).add(result).add(first).add(second);
        return result;
    }

    public int value(int opcode, int type, int first, int second, int third) {
        int result = newId(type);
        begin(opcode, 6).add(type).add(result).add(first).add(second).add(third);
        return result;
    }

    /** Adds an instruction without a result. */
    public void emit(int opcode, int... operands) {
        begin(opcode, 1 + operands.length).addAll(operands);
    }

    public void emit(int opcode, Words operands) {
        begin(opcode, 1 + operands.size()).addAll(operands.array(), 0, operands.size());
    }

    public void emit(int opcode, int operand) {
        begin(opcode, 2).add(operand);
    }

    public void emit(int opcode, int first, int second, int third, int fourth) {
        begin(opcode, 5).add(first).add(second).add(third).add(fourth);
    }

    public int extended(InstructionSet set, int instruction, int type, int... operands) {
        int result = newId(type);
        Words words = begin(Op.ExtInst, 5 + operands.length).add(type).add(result);
        words.add(module.instructionSet(set)).add(instruction).addAll(operands);
        return result;
    }

    /** Decorates a local id or the function itself. */
    public void decorate(int target, int decoration, int... operands) {
        annotate(draft().decorations, Annotations.decoration(module.environment(), target, decoration, operands));
    }

    /** Names a local id or the function itself. */
    public void name(int target, @Nullable String name) {
        if (name != null && !name.isEmpty()) {
            annotate(draft().names, Annotations.name(target, name));
        }
    }

    /** The index, for {@link #patch}, of the first word of the next instruction in a block. */
    public int size() {
        return draft().body.words.size();
    }

    public void patch(int index, int word) {
        draft().body.words.set(index, word);
    }

    /** Asks for a capability that the instructions alone do not show. */
    public void requireCapability(int capability) {
        draft().needs.addCapability(capability, position);
    }

    /** Asks for an extension that the instructions alone do not show. The environment must allow it. */
    public void requireExtension(String name) {
        draft().needs.addExtension(name, position);
    }

    /** Ends the function and runs {@link FunctionScanner} on the calling thread. A second call does nothing. */
    public void finish() {
        finished();
    }

    FinishedFunction finished() {
        if (finished == null) {
            emit(Op.FunctionEnd);
            finished = new FunctionScanner(module, id, draft()).scanFunction();
            draft = null;
        }
        return finished;
    }

    private int newId(int type) {
        return draft().types.add(type).size() - 1;
    }

    private Words begin(int opcode, int length) {
        return draft().current.begin(opcode, length, position);
    }

    private void annotate(Code section, Statement annotation) {
        if (draft().annotations.add(annotation)) {
            section.add(annotation, position);
        }
    }

    private Draft draft() {
        if (draft == null) {
            throw new IllegalStateException("the function is finished");
        }
        return draft;
    }
}
