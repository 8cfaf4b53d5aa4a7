package dev.spirula.target.operation;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.IntType;
import dev.spirula.spirv.MemoryAccess;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Operand;
import dev.spirula.spirv.grammar.Operand.Quantifier;
import dev.spirula.spirv.grammar.OperandKind;
import dev.spirula.target.Target;
import java.util.List;

/**
 * Deals values out to the operands that the grammar lists for an instruction. It finds which are literals, and brings each
 * scope and each memory semantics to a form that the target has.
 */
final class GrammarOperands {
    private final Builder builder;
    private final Target target;
    private final SpirvOperation operation;
    private final Value[] values;
    private long literals;
    private int next;

    private GrammarOperands(Builder builder, Target target, SpirvOperation operation, Value[] values) {
        this.builder = builder;
        this.target = target;
        this.operation = operation;
        this.values = values;
    }

    /** Changes {@code values} in place, and returns {@link Detail.Spirv#literals}. Refusals lack their subject. */
    static long deal(Builder builder, Target target, SpirvOperation operation, Value[] values) {
        GrammarOperands dealer = new GrammarOperands(builder, target, operation, values);
        dealer.take(SpirvOperations.operandsOf(operation));
        if (dealer.next < values.length) {
            throw new InputException("has too many arguments");
        }
        return dealer.literals;
    }

    private void take(List<Operand> operands) {
        for (int i = 0; i < operands.size(); i++) {
            Operand operand = operands.get(i);
            if (operand.quantifier() == Quantifier.ONE || next < values.length) {
                take(operand.kind());
            }
            while (operand.quantifier() == Quantifier.REPEATED && next < values.length) {
                take(operand.kind());
            }
        }
    }

    private void take(OperandKind kind) {
        if (next == values.length) {
            throw new InputException("has too few arguments");
        }
        switch (kind.form()) {
            case ID -> next++;
            case SCOPE_ID -> takeScope();
            case SEMANTICS_ID -> takeWord(MemorySemantics.OutputMemory);
            case INTEGER -> takeLiteral();
            case VALUE -> takeParameters(kind, takeLiteral());
            case MASK -> {
                for (int rest = takeLiteral(); rest != 0; rest &= rest - 1) {
                    takeParameters(kind, Integer.lowestOneBit(rest));
                }
            }
            default -> throw new InputException("has an operand of kind " + kind.name() + ", which a call cannot give");
        }
    }

    /** OpenCL has no atomic access for a work-item alone. A wider scope is always right. */
    private void takeScope() {
        int index = next;
        takeWord(Scope.QueueFamily);
        if (!target.runsOnVulkan() && operation.name().startsWith("Atomic")) {
            Value scope = values[index];
            Value workgroup = IntConstant.i32(Scope.Workgroup);
            values[index] = scope instanceof IntConstant known
                    ? known.unsigned() == Scope.Invocation ? workgroup : scope
                    : builder.select(builder.compare(Predicate.EQ, scope, Scope.Invocation), workgroup, scope);
        }
    }

    /**
     * Takes a scope or a memory semantics. Those from {@code limit} on need Vulkan's memory model. A later step restates
     * those of atomics and barriers for Vulkan.
     */
    private void takeWord(int limit) {
        boolean isFinal = target.runsOnVulkan() && !operation.ordersMemory();
        if (isFinal || values[next] instanceof IntConstant) {
            int word = constantAt(next);
            boolean isOnlyOpenCls = limit == Scope.QueueFamily
                    ? word == Scope.CrossDevice
                    : (word & MemorySemantics.SequentiallyConsistent) != 0;
            if (Integer.compareUnsigned(word, limit) >= 0) {
                throw new InputException("is given a scope or semantics that the module's memory model lacks");
            } else if (isOnlyOpenCls && isFinal) {
                throw new InputException("is given a scope or semantics that Vulkan lacks");
            }
            values[next] = IntConstant.i32(limit == Scope.QueueFamily ? word : withOneOrder(word));
        } else if (!(values[next].type() instanceof IntType) || values[next].type() == IntType.I1) {
            throw new InputException("needs an integer as argument " + (next + 1));
        }
        values[next] = builder.zextOrTrunc(values[next], IntType.I32);
        next++;
    }

    private int takeLiteral() {
        int literal = constantAt(next);
        literals |= Detail.Spirv.literalBit(next);
        values[next++] = IntConstant.i32(literal);
        return literal;
    }

    private int constantAt(int index) {
        if (index < values.length && values[index] instanceof IntConstant constant) {
            return (int) constant.unsigned();
        }
        throw new InputException("needs a constant as argument " + (index + 1));
    }

    private void takeParameters(OperandKind kind, int value) {
        Enumerant enumerant = kind.enumerant(value);
        if (enumerant == null) {
            throw new InputException("is given the unknown " + kind.name() + " " + Integer.toUnsignedString(value));
        } else if (kind.name().equals("MemoryAccess")
                && value == MemoryAccess.Aligned
                && Integer.bitCount(constantAt(next)) != 1) {
            throw new InputException("needs a power of two as its alignment");
        }
        take(enumerant.parameters());
    }

    /** SPIR-V allows one order. Front ends that combine several, such as Acquire and Release, mean all of them. */
    private static int withOneOrder(int semantics) {
        int weaker = MemorySemantics.Acquire | MemorySemantics.Release | MemorySemantics.AcquireRelease;
        if ((semantics & MemorySemantics.SequentiallyConsistent) != 0) {
            return semantics & ~weaker;
        }
        return Integer.bitCount(semantics & weaker) > 1
                ? (semantics & ~weaker) | MemorySemantics.AcquireRelease
                : semantics;
    }
}
