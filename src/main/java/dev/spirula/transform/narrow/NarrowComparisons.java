package dev.spirula.transform.narrow;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.target.Target;
import java.util.Objects;

/**
 * Compares and converts only the low words of 64-bit integers that provably fit in 32 bits. {@link NarrowIntegers} then
 * finds that nothing needs their high words. This runs while the accesses that bound a counter are still in view.
 *
 * <pre>
 * icmp ult i64 %counter, (zext %n)   becomes   icmp ult i32 (trunc %counter), (trunc (zext %n))
 * </pre>
 */
public final class NarrowComparisons {
    private NarrowComparisons() {}

    public static void run(IrModule module, Function function, Target target) {
        boolean hasAddresses = target.passesAddresses() && function.mayContain(Opcode.GEP);
        if (!hasAddresses && !function.anyInstruction(NarrowComparisons::readsWhole)) {
            return;
        }
        Ranges ranges = new Ranges(module, function, target);
        ValueMap<Range> words = new ValueMap<>(function);
        function.forEachInstruction(user -> {
            Range all = readsWhole(user)
                    ? ranges.of(user.operand(0)).union(ranges.of(user.operand(user.operandCount() - 1)))
                    : Range.ANY;
            if (all.isWithin(Range.UNSIGNED_WORD)
                    || (all.isWithin(Range.SIGNED_WORD) && user.opcode() != Opcode.UI_TO_FP)) {
                words.put(user, all);
            }
        });
        Rewriter.rewrite(
                module,
                function,
                user -> words.get(user) != null,
                (user, builder) -> narrow(user, Objects.requireNonNull(words.get(user)), builder));
        if (hasAddresses) {
            Rewriter.rewrite(
                    module,
                    function,
                    gep -> gep.opcode() == Opcode.GEP,
                    (gep, builder) -> extendIndices(gep, ranges, builder));
        }
    }

    /** A device address takes its index in 64 bits, but that can be one extension of a word. */
    private static Value extendIndices(Instruction gep, Ranges ranges, Builder builder) {
        for (int i = 1; i < gep.operandCount(); i++) {
            Range range = ranges.of(gep.operand(i));
            boolean isUnsigned = range.isWithin(Range.UNSIGNED_WORD);
            if (gep.operand(i) instanceof Instruction index
                    && !index.opcode().isCast()
                    && (isUnsigned || range.isWithin(Range.SIGNED_WORD))) {
                gep.setOperand(
                        i, builder.cast(isUnsigned ? Opcode.ZEXT : Opcode.SEXT, lowWord(index, builder), IntType.I64));
            }
        }
        return gep;
    }

    private static boolean readsWhole(Instruction user) {
        Opcode opcode = user.opcode();
        return (opcode == Opcode.ICMP || opcode == Opcode.SI_TO_FP || opcode == Opcode.UI_TO_FP)
                && user.operand(0).type() == IntType.I64;
    }

    /** Sign extension keeps both orders, so only numbers beyond the signed range need another predicate. */
    private static Value narrow(Instruction user, Range range, Builder builder) {
        boolean isSigned = range.isWithin(Range.SIGNED_WORD);
        Value first = lowWord(user.operand(0), builder);
        if (user.opcode() == Opcode.ICMP) {
            return builder.compare(
                    isSigned ? user.predicate() : user.predicate().unsigned(),
                    first,
                    lowWord(user.operand(1), builder));
        }
        return builder.cast(isSigned ? Opcode.SI_TO_FP : Opcode.UI_TO_FP, first, user.type());
    }

    private static Value lowWord(Value value, Builder builder) {
        return value instanceof IntConstant constant
                ? IntConstant.i32((int) constant.signed())
                : builder.zextOrTrunc(value, IntType.I32);
    }
}
