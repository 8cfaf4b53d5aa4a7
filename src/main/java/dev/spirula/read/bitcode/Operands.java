package dev.spirula.read.bitcode;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Placeholder;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the operands of one function's instructions. Most are relative to the next value's number. A forward reference
 * is a {@link Placeholder} until the body ends.
 */
final class Operands {
    private record Forward(long id, Placeholder placeholder, int position) {}

    private final Function function;
    private final BitRecord record;
    private final TypeRecords types;
    private final ValueTable values;
    private final List<Forward> forwards = new ArrayList<>();
    private final List<Instruction> forwardUsers = new ArrayList<>();
    private boolean pointsForward;

    Operands(Function function, BitRecord record, TypeRecords types, ValueTable values) {
        this.function = function;
        this.record = record;
        this.types = types;
        this.values = values;
    }

    Type type() {
        return types.get(record.next());
    }

    Block block() {
        return Malformed.lookUp(function.blocks(), record.next(), "block");
    }

    /** Turns the next field, a relative operand, into a value number. LLVM subtracts modulo 2^32. */
    long relativeId() {
        return (values.size() - record.next()) & 0xFFFF_FFFFL;
    }

    /** A value whose type follows it if it is not defined yet. */
    Value value() {
        long id = relativeId();
        Value value = values.find(id);
        return value != null ? value : forward(id, type());
    }

    /** A value whose type the instruction implies. */
    Value value(Type type) {
        return valueAt(relativeId(), type);
    }

    /** An operand of a phi, whose relative number is signed because forward references are common. */
    Value signedValue(Type type) {
        return valueAt(values.size() - record.nextSigned(), type);
    }

    Value absoluteValue(Type type) {
        return valueAt(record.next(), type);
    }

    /** Gives its number to the instruction whose operands were read last. */
    void define(Instruction instruction) {
        if (pointsForward) {
            forwardUsers.add(instruction);
            pointsForward = false;
        }
        if (!instruction.type().isVoid()) {
            values.add(instruction);
        }
    }

    void replacePlaceholders() {
        if (forwards.isEmpty()) {
            return;
        }
        Replacements replacements = new Replacements(function);
        for (Forward forward : forwards) {
            Value value = values.find(forward.id());
            Type type = forward.placeholder().type();
            if (value == null || value.type() != type) {
                throw Malformed.bitcode("no value " + forward.id() + " of type " + type + " is defined")
                        .orAt(forward.position());
            }
            replacements.replace(forward.placeholder(), value);
        }
        for (Instruction user : forwardUsers) {
            replacements.applyTo(user);
        }
    }

    private Value valueAt(long id, Type type) {
        Value value = values.find(id);
        return value != null ? value : forward(id, type);
    }

    private Value forward(long id, Type type) {
        Placeholder placeholder = new Placeholder(function, type);
        forwards.add(new Forward(id, placeholder, record.position()));
        pointsForward = true;
        return placeholder;
    }
}
