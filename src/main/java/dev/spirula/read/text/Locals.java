package dev.spirula.read.text;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Local;
import dev.spirula.ir.Placeholder;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.read.text.token.Name;
import dev.spirula.read.text.token.NameTable;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values and blocks of the function that is being parsed, which may be used before they are defined. */
final class Locals implements OperandSource {
    /** The first use of a block or a placeholder that had no definition yet. */
    private record ForwardUse(Value value, int position) {}

    private final Function function;
    private final Tokens tokens;
    private final TypeParser types;
    private final ConstantParser constants;
    private final NameTable<Value> values = new NameTable<>();
    private final Name implicitName = new Name();
    private final List<ForwardUse> forwardUses = new ArrayList<>();
    private final List<Instruction> placeholderUsers = new ArrayList<>();
    private final Replacements replacements;
    private boolean usedPlaceholder;

    Locals(Parsers parsers, Function function) {
        this.function = function;
        this.tokens = parsers.tokens;
        this.types = parsers.types;
        this.constants = parsers.constants;
        this.replacements = new Replacements(function);
    }

    @Override
    public Value typedValue() {
        return value(types.valueType());
    }

    @Override
    public Value value(Type type) {
        if (!tokens.at(Token.LOCAL)) {
            return constants.value(type);
        }
        Value value = values.get(tokens.name());
        if (value == null) {
            value = type == MarkerType.LABEL ? new Block() : new Placeholder(function, type);
            values.put(tokens.name(), value);
            forwardUses.add(new ForwardUse(value, tokens.position()));
        } else if (value.type() != type) {
            throw tokens.mistyped(value.type(), type);
        }
        usedPlaceholder |= value instanceof Placeholder;
        tokens.next();
        return value;
    }

    /** The name of a value or a block for which none is written. */
    Name implicitName(int position) {
        if (values.nextNumber() > Name.LARGEST_NUMBER) {
            throw new InputException(position, "no number is left for this value");
        }
        implicitName.setNumber(values.nextNumber());
        return implicitName;
    }

    void define(Name name, Local local, int position) {
        Value earlier = claim(name, local.type(), position);
        if (earlier instanceof Placeholder placeholder) {
            replacements.replace(placeholder, local);
        }
        values.put(name, local);
        if (!name.isNumber()) {
            local.setName(name.text());
        }
    }

    Block defineBlock(Name name, int position) {
        Block block = claim(name, MarkerType.LABEL, position) instanceof Block used ? used : new Block();
        values.put(name, block);
        if (!name.isNumber()) {
            block.setName(name.text());
        }
        function.addBlock(block);
        return block;
    }

    /** Checks a definition, and returns the placeholder or block that earlier uses of the name created. */
    private @Nullable Value claim(Name name, Type type, int position) {
        Value earlier = values.get(name);
        values.claimNumber(name, position);
        if (earlier != null && isDefined(earlier)) {
            tokens.seek(position);
            throw tokens.redefined();
        }
        if (earlier != null && earlier.type() != type) {
            seekFirstUse(earlier);
            throw tokens.mistyped(type, earlier.type());
        }
        return earlier;
    }

    private boolean isDefined(Value value) {
        return value instanceof Block block ? block.index() >= 0 : !(resolve(value) instanceof Placeholder);
    }

    private void seekFirstUse(Value value) {
        for (ForwardUse use : forwardUses) {
            if (use.value() == value) {
                tokens.seek(use.position());
            }
        }
    }

    /** Must be called for each instruction as soon as its operands are parsed. */
    void noteUser(Instruction instruction) {
        if (usedPlaceholder) {
            placeholderUsers.add(instruction);
            usedPlaceholder = false;
        }
    }

    Value resolve(Value value) {
        return replacements.resolve(value);
    }

    /** At the end of the function, puts the definitions in the place of their placeholders. */
    void resolveForwardUses() {
        for (ForwardUse use : forwardUses) {
            if (!isDefined(use.value())) {
                tokens.seek(use.position());
                throw tokens.undefined();
            }
        }
        for (Instruction user : placeholderUsers) {
            replacements.applyTo(user);
        }
    }
}
