package dev.spirula.lower.extension;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.lower.emit.Directive;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.Grammar;
import java.util.ArrayList;
import java.util.List;

/** Collects decorations or execution modes, dropping those that the environment does not allow. */
final class HintMetadata {
    private final Environment environment;
    private final String kind;
    private final List<Directive> items = new ArrayList<>();

    /** {@code kind} is {@link Directive#DECORATION} or {@link Directive#EXECUTION_MODE}. */
    HintMetadata(Environment environment, String kind) {
        this.environment = environment;
        this.kind = kind;
    }

    List<Directive> items() {
        return items;
    }

    void add(int hint, int... operands) {
        if (environment.allowsEnumerant(kind, hint)) {
            items.add(new Directive(hint, operands));
        }
    }

    /** Adds the hint if the attachment exists. Its integers are the operands, and a missing operand is 1. */
    void copy(Attachments attachments, String attachment, int hint) {
        MetadataNode node = attachments.get(attachment);
        if (node != null && environment.allowsEnumerant(kind, hint)) {
            items.add(Directive.ofIntegers(hint, operandCount(hint), node, attachment));
        }
    }

    /** Adds the hint if the attribute exists. Its value is the operand, if the hint takes one. */
    void copy(Attributes attributes, String attribute, int hint) {
        if (attributes.string(attribute) != null && environment.allowsEnumerant(kind, hint)) {
            add(hint, operandCount(hint) == 0 ? new int[0] : new int[] {number(attributes, attribute)});
        }
    }

    private int operandCount(int hint) {
        return Grammar.require(kind, hint).parameters().size();
    }

    /** An integer of an attachment, or 0 if it has none there. */
    static int number(Attachments attachments, String attachment, int index) {
        MetadataNode node = attachments.get(attachment);
        return node != null
                        && node.operand(index) instanceof Metadata.OfConstant operand
                        && operand.value() instanceof IntConstant integer
                ? (int) integer.unsigned()
                : 0;
    }

    static int number(Attributes attributes, String attribute) {
        try {
            return Integer.parseInt(attributes.string(attribute));
        } catch (NumberFormatException e) {
            throw new InputException("the attribute \"" + attribute + "\" must be a number");
        }
    }
}
