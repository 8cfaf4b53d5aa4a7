package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Feature;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.OperandKind;
import dev.spirula.spirv.grammar.OperandKind.Form;
import dev.spirula.spirv.grammar.OperandWalker;
import dev.spirula.spirv.grammar.Syntax;
import org.jspecify.annotations.Nullable;

/** Finds, in instructions with provisional ids, the words that hold ids and the features that are used. */
class Scanner extends OperandWalker {
    private static final OperandKind SCOPE = OperandKind.named("Scope");
    private static final OperandKind SEMANTICS = OperandKind.named("MemorySemantics");

    /** A use of the Device scope, which needs a capability under the Vulkan memory model alone. */
    static final Feature DEVICE_SCOPE = Feature.enabledBy("Scope Device", Capability.VulkanMemoryModelDeviceScope);

    /** The indices of the words that hold ids, results included, in the instruction last scanned. */
    final Words idIndices = new Words();

    final Globals globals;
    private final Needs needs;
    private int[] words = {};
    private int opcode;
    private int position;

    Scanner(Globals globals, Needs needs) {
        this.globals = globals;
        this.needs = needs;
    }

    /** Scans the instruction from {@code start} to before {@code end}, and returns its syntax. */
    final Syntax scan(int[] words, int start, int end, int position) {
        this.words = words;
        this.opcode = Encoding.opcode(words[start]);
        this.position = position;
        idIndices.clear();
        try {
            Syntax syntax = Grammar.require(opcode);
            need(syntax.feature);
            if (syntax.isAllIds(end - start - 1)) {
                addIds(start + 1, end);
            } else {
                addIds(start + 1, start + syntax.operandIndex());
                walkOperands(syntax, words, start, end);
            }
            return syntax;
        } catch (InputException e) {
            throw e.orAt(position);
        }
    }

    /** Records a feature that the instruction last scanned uses. */
    final void need(Feature feature) {
        needs.add(feature, opcode, position);
    }

    /** Records that the instruction last scanned needs any one of the capabilities. */
    final void need(String description, int... capabilities) {
        need(Feature.enabledBy(description, capabilities));
    }

    /** The type of a value, or 0 if it has none. */
    int typeOf(int value) {
        return globals.get(value).type();
    }

    private void addIds(int from, int to) {
        for (int index = from; index < to; index++) {
            idIndices.add(index);
        }
    }

    @Override
    protected final void id(int index, Form form) {
        idIndices.add(index);
        if (form != Form.ID && words[index] < 0) {
            Global operand = globals.get(words[index]);
            if (operand.opcode() == Op.Constant && form == Form.SCOPE_ID) {
                needScope(operand.operand(0));
            } else if (operand.opcode() == Op.Constant) {
                needSemantics(operand.operand(0));
            }
        }
    }

    private void needScope(int scope) {
        need(scope == Scope.Device ? DEVICE_SCOPE : SCOPE.require(scope).feature);
    }

    private void needSemantics(int semantics) {
        for (int rest = semantics; rest != 0; rest &= rest - 1) {
            need(SEMANTICS.require(Integer.lowestOneBit(rest)).feature);
        }
    }

    @Override
    protected final void literal(int index, int limit, Form form) {}

    @Override
    protected final void enumerant(Enumerant enumerant, boolean continuesMask) {
        need(enumerant.feature);
    }

    @Override
    protected final void operation(Syntax operation) {
        need(operation.feature);
    }

    @Override
    protected final int widthOf(int value) {
        return globals.get(typeOf(value)).operand(0);
    }

    @Override
    protected final @Nullable InstructionSet setOf(int id) {
        return globals.get(id).importedSet;
    }
}
