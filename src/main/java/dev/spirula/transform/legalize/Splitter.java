package dev.spirula.transform.legalize;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Budget;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The base of the steps that replace a value with a list of <em>parts</em>. A subclass says how its types and constants
 * split, and how to compute with the parts. This class handles all that only moves values: phis, selects, freezes,
 * members of aggregates, calls and signatures.
 *
 * <p>An aggregate with a member that changes <em>dissolves</em> into the parts of its members. An argument or a result
 * travels as a <em>bundle</em>: its one part, or an aggregate of them. So parameters keep their places, and a new
 * signature depends only on the old one, which lets each function and each call be changed alone.
 */
public abstract class Splitter {
    protected final Context context;
    protected final LegalTypes legal;
    final Types types;
    private final Budget budget;
    private final Function function;
    private final Map<Type, List<Type>> knownPartTypes = new HashMap<>();
    private final ValueMap<List<Value>> knownParts;
    private final List<Instruction> splitPhis = new ArrayList<>();

    protected Splitter(Context context, Function function) {
        this.context = context;
        this.legal = context.legal();
        this.types = context.types();
        this.budget = context.module().budget();
        this.function = function;
        this.knownParts = new ValueMap<>(function);
    }

    /** The types of the parts of a type that does not dissolve: just that type if this step leaves it alone. */
    protected abstract List<Type> splitType(Type type);

    /** The parts of a constant whose type {@link #splitType} changes. */
    protected abstract List<Value> splitConstant(Constant constant);

    /**
     * Builds the parts of the result of an instruction that involves a changing type. A result that does not change is
     * its own only part, and void has none. A subclass hands the instructions that it does not know to {@link #move}.
     */
    protected abstract List<Value> compute(Instruction instruction, Builder builder);

    protected boolean dissolves(Type aggregate) {
        long distinct = aggregate instanceof ArrayType ? 1 : aggregate.memberCount();
        for (int i = 0; i < distinct; i++) {
            if (changes(aggregate.member(i))) {
                return true;
            }
        }
        return false;
    }

    public final void run() {
        List<Instruction> prologue = splitSignature();
        Rewriter.rewrite(context.module(), function, this::involvesChange, this::rewrite);
        if (!prologue.isEmpty()) {
            function.entry().instructions().addAll(0, prologue);
        }
        for (Instruction phi : splitPhis) {
            fillPhis(phi);
        }
    }

    final boolean changes(Type type) {
        if (legal.isKept(type)) {
            return false;
        }
        List<Type> partTypes = partTypes(type);
        return partTypes.size() != 1 || partTypes.getFirst() != type;
    }

    protected final List<Type> partTypes(Type type) {
        List<Type> known = knownPartTypes.get(type);
        if (known == null) {
            known = isDissolved(type) ? partTypesOfMembers(type) : splitType(type);
            knownPartTypes.put(type, known);
        }
        return known;
    }

    final List<Value> parts(Value value) {
        if (!changes(value.type())) {
            return List.of(value);
        }
        if (!(value instanceof Constant constant)) {
            return Objects.requireNonNull(knownParts.get(value));
        }
        budget.payForParts(partTypes(value.type()).size());
        if (!isDissolved(value.type())) {
            return splitConstant(constant);
        }
        List<Value> parts = new ArrayList<>();
        for (int i = 0; i < value.type().memberCount(); i++) {
            parts.addAll(parts(constant.member(i)));
        }
        return parts;
    }

    /** The only part of an operand. */
    protected final Value part(Instruction instruction, int operand) {
        return parts(instruction.operand(operand)).getFirst();
    }

    /** Splits an instruction that does not look inside the values that this step changes. */
    protected final List<Value> move(Instruction instruction, Builder builder) {
        return switch (instruction.opcode()) {
            case PHI -> startPhis(instruction, builder);
            case SELECT, FREEZE -> partByPart(instruction, builder);
            case EXTRACT_VALUE -> extractValue(instruction, builder);
            case INSERT_VALUE -> insertValue(instruction, builder);
            case CALL -> call(instruction, builder);
            case RET -> {
                builder.emitLike(instruction, MarkerType.VOID, bundle(instruction.operand(0), builder));
                yield List.of();
            }
            default -> throw refuse(instruction);
        };
    }

    /** Repeats an instruction on the first parts of its operands, then on the second, and so on. */
    protected final List<Value> partByPart(Instruction instruction, Builder builder) {
        List<Type> partTypes = partTypes(instruction.type());
        List<List<Value>> sources = new ArrayList<>();
        for (int i = 0; i < instruction.operandCount(); i++) {
            Value operand = instruction.operand(i);
            sources.add(changes(operand.type()) ? parts(operand) : Collections.nCopies(partTypes.size(), operand));
        }
        List<Value> results = new ArrayList<>();
        for (Type partType : partTypes) {
            Value[] operands = new Value[sources.size()];
            for (int i = 0; i < operands.length; i++) {
                operands[i] = sources.get(i).get(results.size());
            }
            results.add(repeat(instruction, partType, operands, builder));
        }
        return results;
    }

    /** An instruction like {@code model} on other operands, unless it would be a cast that changes nothing. */
    static Value repeat(Instruction model, Type type, Value[] operands, Builder builder) {
        boolean isIdle = model.opcode().isCast() && operands[0].type() == type;
        return isIdle ? operands[0] : builder.emitLike(model, type, operands);
    }

    final InputException refuse(Instruction instruction) {
        Type culprit = instruction.type();
        for (int i = 0; i < instruction.operandCount() && !changes(culprit); i++) {
            culprit = instruction.operand(i).type();
        }
        return instruction.opcode() == Opcode.SPIRV
                ? instruction.spirv().refusal("has no form for " + culprit)
                : new InputException("SPIR-V has no '" + instruction.title() + "' on " + culprit);
    }

    private boolean isDissolved(Type type) {
        return type.isAggregate() && !legal.isKept(type) && dissolves(type);
    }

    private List<Type> partTypesOfMembers(Type aggregate) {
        List<Type> partTypes = new ArrayList<>();
        for (int i = 0; i < aggregate.memberCount(); i++) {
            partTypes.addAll(partTypes(aggregate.member(i)));
        }
        return partTypes;
    }

    private boolean involvesChange(Instruction instruction) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            if (changes(instruction.operand(i).type())) {
                return true;
            }
        }
        return changes(instruction.type());
    }

    private @Nullable Value rewrite(Instruction instruction, Builder builder) {
        List<Value> parts = compute(instruction, builder);
        if (changes(instruction.type())) {
            budget.payForParts(parts.size());
            knownParts.put(instruction, parts);
            return null;
        }
        return instruction.type().isVoid() ? null : parts.getFirst();
    }

    // Phis

    private List<Value> startPhis(Instruction phi, Builder builder) {
        splitPhis.add(phi);
        List<Value> phis = new ArrayList<>();
        for (Type partType : partTypes(phi.type())) {
            phis.add(builder.emitLike(phi, partType, phi.copyOperands()));
        }
        return phis;
    }

    private void fillPhis(Instruction phi) {
        List<Value> phis = parts(phi);
        for (int edge = 0; edge < phi.incomingCount(); edge++) {
            List<Value> incoming = parts(phi.incomingValue(edge));
            for (int i = 0; i < phis.size(); i++) {
                Instruction partPhi = (Instruction) phis.get(i);
                partPhi.setIncoming(edge, incoming.get(i), partPhi.incomingBlock(edge));
            }
        }
    }

    // Members

    /** Where an index path leads: to a member whose parts start at {@code first}, then along {@code rest} in it. */
    private record Place(int first, Type type, int[] rest) {}

    private Place locate(Type aggregate, int[] path) {
        Type type = aggregate;
        int first = 0;
        int depth = 0;
        for (; depth < path.length && isDissolved(type); depth++) {
            for (int i = 0; i < path[depth]; i++) {
                first += partTypes(type.member(i)).size();
            }
            type = type.member(path[depth]);
        }
        return new Place(first, type, Arrays.copyOfRange(path, depth, path.length));
    }

    private List<Value> extractValue(Instruction extract, Builder builder) {
        Place place = locate(extract.operand(0).type(), extract.indices());
        int end = place.first() + partTypes(place.type()).size();
        List<Value> found = List.copyOf(parts(extract.operand(0)).subList(place.first(), end));
        if (place.rest().length == 0) {
            return found;
        }
        Detail rest = new Detail.Indices(place.rest());
        return List.of(builder.emit(Opcode.EXTRACT_VALUE, extract.type(), rest, found.getFirst()));
    }

    private List<Value> insertValue(Instruction insert, Builder builder) {
        Place place = locate(insert.type(), insert.indices());
        List<Value> parts = new ArrayList<>(parts(insert.operand(0)));
        List<Value> inserted = parts(insert.operand(1));
        if (place.rest().length > 0) {
            Detail rest = new Detail.Indices(place.rest());
            Value old = parts.get(place.first());
            inserted = List.of(builder.emit(Opcode.INSERT_VALUE, place.type(), rest, old, inserted.getFirst()));
        }
        for (int i = 0; i < inserted.size(); i++) {
            parts.set(place.first() + i, inserted.get(i));
        }
        return parts;
    }

    // Signatures

    /** Parts of one type make an array, since limbs may outnumber the members that SPIR-V allows in a structure. */
    private Type bundleType(Type type) {
        List<Type> partTypes = partTypes(type);
        int count = partTypes.size();
        if (count == 0 || Collections.frequency(partTypes, partTypes.getFirst()) < count) {
            return types.struct(partTypes, false);
        }
        return count == 1 ? partTypes.getFirst() : types.array(partTypes.getFirst(), count);
    }

    private Value bundle(Value value, Builder builder) {
        List<Value> parts = parts(value);
        return parts.size() == 1 ? parts.getFirst() : builder.compose(bundleType(value.type()), parts);
    }

    private List<Value> unbundle(Value bundle, Type original, Builder builder) {
        int count = partTypes(original).size();
        List<Value> parts = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            parts.add(count == 1 ? bundle : builder.extract(bundle, i));
        }
        return parts;
    }

    private List<Value> call(Instruction call, Builder builder) {
        Value[] operands = call.copyOperands();
        for (int i = 0; i < call.argumentCount(); i++) {
            operands[i] = bundle(operands[i], builder);
        }
        CallShape signature = CallShape.of(call).mapTypes(types, this::bundleType);
        return unbundle(signature.emitCall(call, operands, builder), call.type(), builder);
    }

    /** Returns the code that unbundles the parameters. It is added to the body last, so that it is not split again. */
    private List<Instruction> splitSignature() {
        if (Legality.allTypes(function.signature(), type -> !changes(type))) {
            return List.of();
        }
        CallShape signature = CallShape.of(function).mapTypes(types, this::bundleType);
        return signature.applyTo(context.module(), function, this::receive);
    }

    private Value receive(Parameter old, Parameter received, Builder builder) {
        if (!changes(old.type())) {
            return received;
        }
        knownParts.put(old, unbundle(received, old.type(), builder));
        return old;
    }
}
