package dev.spirula.lower.builtin;

import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.mangling.MangledName;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.MemoryAccess;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Operand;
import dev.spirula.spirv.grammar.Operand.Quantifier;
import dev.spirula.spirv.grammar.OperandKind;
import dev.spirula.spirv.grammar.Syntax;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** Deals a call's arguments out to the operands that the grammar lists: ids as they are, and constants as literals. */
final class GrammarOperands {
    private static final int EXTENSIONS = ImageOperands.SignExtend | ImageOperands.ZeroExtend;

    private final BuiltinCall call;
    private final int opcode;
    private final IntUnaryOperator ids;
    private final Words words = new Words();
    private int next;

    private GrammarOperands(BuiltinCall call, int opcode, IntUnaryOperator ids) {
        this.call = call;
        this.opcode = opcode;
        this.ids = ids;
    }

    /** {@code ids} gives the id of an argument, in the type that the instruction needs. */
    static int[] of(BuiltinCall call, Syntax syntax, IntUnaryOperator ids) {
        GrammarOperands operands = new GrammarOperands(call, syntax.opcode(), ids);
        operands.take(syntax.operands());
        if (operands.hasMore()) {
            throw call.refusal("has too many arguments");
        }
        return operands.words.toArray();
    }

    private boolean hasMore() {
        return next < call.count();
    }

    private void take(List<Operand> operands) {
        for (Operand operand : operands) {
            if (operand.kind().name().equals("ImageOperands")) {
                takeImageOperands(operand.kind());
            } else if (operand.quantifier() == Quantifier.ONE || hasMore()) {
                take(operand.kind());
            }
            while (operand.quantifier() == Quantifier.REPEATED && hasMore()) {
                take(operand.kind());
            }
        }
    }

    private void take(OperandKind kind) {
        switch (kind.form()) {
            case ID -> words.add(ids.applyAsInt(next++));
            case SCOPE_ID -> {
                int index = nextBelow(Scope.QueueFamily);
                refuseInShaderIf(index, scope -> scope == Scope.CrossDevice);
                words.add(isKernelAtomic() ? MemoryOrders.atomicSpirvScope(call, index) : call.word(index));
            }
            case SEMANTICS_ID -> {
                int index = nextBelow(MemorySemantics.OutputMemory);
                refuseInShaderIf(index, semantics -> (semantics & MemorySemantics.SequentiallyConsistent) != 0);
                words.add(call.word(index));
            }
            case INTEGER -> words.add(call.literal(next++));
            case VALUE -> {
                int value = call.literal(next++);
                words.add(value);
                takeParameters(kind, value);
            }
            case MASK -> takeMask(kind, call.literal(next++));
            default -> throw call.refusal("has an operand of kind " + kind.name() + ", which a call cannot give");
        }
    }

    /** A scope or semantics, which a shader must state as a constant. The greater ones need Vulkan's memory model. */
    private int nextBelow(int limit) {
        boolean isKnown = call.out().target().isShader() || call.argument(next) instanceof IntConstant;
        if (isKnown && Integer.compareUnsigned(call.literal(next), limit) >= 0) {
            throw call.refusal("is given a scope or semantics that the module's memory model lacks");
        }
        return next++;
    }

    private void refuseInShaderIf(int index, IntPredicate isOnlyOpenCls) {
        if (call.out().target().isShader() && isOnlyOpenCls.test(call.literal(index))) {
            throw call.refusal("is given a scope or semantics that Vulkan lacks");
        }
    }

    private boolean isKernelAtomic() {
        return !call.out().target().isShader()
                && Objects.requireNonNull(Grammar.instruction(opcode)).name().startsWith("Atomic");
    }

    private void takeImageOperands(OperandKind kind) {
        int mask = hasMore() ? call.literal(next++) : ImageOperands.None;
        if ((mask & EXTENSIONS) == 0) {
            mask |= ImageBuiltins.ifExpressible(call, texelExtension());
        }
        if (mask != ImageOperands.None) {
            takeMask(kind, mask);
        }
    }

    /** An image of OpenCL does not say whether its integers are signed, so the access must, if the name tells. */
    private int texelExtension() {
        boolean writes = opcode == Op.ImageWrite;
        MangledName.SourceType texel =
                writes ? call.name().parameter(2) : call.name().result();
        String name = call.name().base();
        boolean told = texel.data() != null || name.contains("_R");
        if (!told || !(writes ? call.type(2) : call.type()).holdsIntegers()) {
            return ImageOperands.None;
        }
        return texel.unsigned() || name.contains("_Ru") ? ImageOperands.ZeroExtend : ImageOperands.SignExtend;
    }

    private void takeMask(OperandKind kind, int mask) {
        words.add(mask);
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            takeParameters(kind, Integer.lowestOneBit(rest));
        }
    }

    private void takeParameters(OperandKind kind, int value) {
        Enumerant enumerant = kind.enumerant(value);
        if (enumerant == null) {
            throw call.refusal("is given the unknown " + kind.name() + " " + Integer.toUnsignedString(value));
        }
        if (kind.name().equals("MemoryAccess")
                && value == MemoryAccess.Aligned
                && Integer.bitCount(call.literal(next)) != 1) {
            throw call.refusal("needs a power of two as its alignment");
        }
        take(enumerant.parameters());
    }
}
