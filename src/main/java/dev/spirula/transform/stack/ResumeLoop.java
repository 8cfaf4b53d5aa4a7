package dev.spirula.transform.stack;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The one function that stands for a cycle. Each round of its loop switches to a <em>place</em>: the start of a member,
 * the rest of a member after an inner call, or the exit. Arguments and results go from round to round in
 * <em>channels</em>, which are phis that all members share by type.
 */
final class ResumeLoop {
    /** The place at which the outermost call returns. */
    static final IntConstant EXIT = IntConstant.i32(0);

    /** The channel for the values of a call that come after {@code ordinal} others of their type. */
    private record Channel(Type type, int ordinal) {}

    private record Jump(Block from, Value place, Map<Channel, Value> values) {}

    private final IrModule module;
    private final Cycle cycle;
    private final SteadyParameters steady;

    /** The channels that the entrances' arguments come in, and the types of their results. */
    private final List<Channel> inputs;

    private final List<Type> outputs;

    private final Function function;
    private final Builder prologue;
    private final Builder header;
    private final Instruction nextPlace;
    private final Map<Channel, Instruction> channels = new LinkedHashMap<>();
    private final List<Block> places = new ArrayList<>(List.of(new Block()));
    private final Map<Function, IntConstant> starts = new HashMap<>();
    private final List<Jump> jumps = new ArrayList<>();
    private final Map<Parameter, Value> spares = new HashMap<>();

    /** Adds the function. It takes the steady values, then the inputs, then the first place if there is a choice. */
    ResumeLoop(IrModule module, Cycle cycle, SteadyParameters steady) {
        this.module = module;
        this.cycle = cycle;
        this.steady = steady;
        Set<Channel> arguments = new LinkedHashSet<>();
        Set<Type> results = new LinkedHashSet<>();
        for (Function entrance : cycle.entrances()) {
            arguments.addAll(channelsOf(entrance).values());
            results.add(entrance.signature().result());
        }
        results.remove(MarkerType.VOID);
        this.inputs = List.copyOf(arguments);
        this.outputs = List.copyOf(results);
        this.function = declare();
        this.prologue = new Builder(module, function);
        this.header = new Builder(module, function);
        this.nextPlace = header.phi(IntType.I32);
        cycle.members().forEach(member -> starts.put(member, addPlace()));
    }

    private Function declare() {
        List<Type> parameters = new ArrayList<>(steady.types());
        inputs.forEach(input -> parameters.add(input.type()));
        if (cycle.entrances().size() > 1) {
            parameters.add(IntType.I32);
        }
        Type result = outputs.size() > 1
                ? module.types().struct(outputs, false)
                : outputs.isEmpty() ? MarkerType.VOID : outputs.getFirst();
        Function first = cycle.entrances().getFirst();
        Function merged = module.addInternalFunction(
                first.name() + ".cycle", module.types().function(result, parameters, false), first.position());
        merged.setAttributes(new AttributeList(commonAttributes(), Attributes.NONE, List.of()));
        for (Function member : cycle.members()) {
            if (merged.attachments().get(Attachments.DEBUG) == null) {
                merged.setAttachments(member.attachments().only(Attachments.DEBUG));
            }
        }
        return merged;
    }

    /** The attributes that say how the code is to run, such as its float modes, and not what one member is. */
    private Attributes commonAttributes() {
        Attributes common = Attributes.NONE;
        Map<String, String> strings = new HashMap<>(
                cycle.entrances().getFirst().attributes().function().strings());
        for (Function member : cycle.members()) {
            Attributes own = member.attributes().function();
            strings.entrySet().retainAll(own.strings().entrySet());
            common = own.has(Attribute.CONVERGENT) ? common.with(Attribute.CONVERGENT) : common;
        }
        strings.keySet().removeIf(key -> key.startsWith("hlsl."));
        return common.withStrings(strings);
    }

    private Map<Parameter, Channel> channelsOf(Function member) {
        Map<Parameter, Channel> assigned = new LinkedHashMap<>();
        Map<Type, Integer> counts = new HashMap<>();
        for (Parameter parameter : member.parameters()) {
            if (steady.numberOf(parameter) == null) {
                int ordinal = counts.merge(parameter.type(), 1, Integer::sum) - 1;
                assigned.put(parameter, new Channel(parameter.type(), ordinal));
            }
        }
        return assigned;
    }

    private Instruction phiOf(Channel channel) {
        return channels.computeIfAbsent(channel, added -> header.phi(added.type()));
    }

    Function function() {
        return function;
    }

    /** Builds the code that runs once, before the loop. */
    Builder prologue() {
        return prologue;
    }

    /** A variable that can carry a {@code byval} argument into the next round. */
    Value spareFor(Parameter parameter, Type type) {
        return spares.computeIfAbsent(
                parameter, key -> prologue.alloca(type, module.layout().alignment(type)));
    }

    /** The first block of the loop. */
    Block header() {
        return header.block();
    }

    IntConstant addPlace() {
        places.add(new Block());
        return IntConstant.i32(places.size() - 1);
    }

    Block blockAt(IntConstant place) {
        return places.get((int) place.unsigned());
    }

    IntConstant startOf(Function member) {
        return Objects.requireNonNull(starts.get(member));
    }

    /** The values of a member's parameters at its start. */
    List<Value> argumentsOf(Function member) {
        Map<Parameter, Channel> assigned = channelsOf(member);
        List<Value> arguments = new ArrayList<>();
        for (Parameter parameter : member.parameters()) {
            Integer number = steady.numberOf(parameter);
            arguments.add(
                    number != null
                            ? function.parameters().get(number)
                            : phiOf(Objects.requireNonNull(assigned.get(parameter))));
        }
        return arguments;
    }

    /** The result of the call that has just returned. */
    Value result(Type type) {
        return phiOf(new Channel(type, 0));
    }

    /** Ends the builder's block with a jump to the start of {@code callee}. */
    void jumpTo(Builder builder, Function callee, Value[] arguments) {
        Map<Channel, Value> values = new HashMap<>();
        channelsOf(callee).forEach((parameter, channel) -> values.put(channel, arguments[parameter.index()]));
        jump(builder, startOf(callee), values);
    }

    /** Ends the builder's block with a jump to the place after a call. */
    void returnTo(Builder builder, Value place, @Nullable Value result) {
        jump(builder, place, result == null ? Map.of() : Map.of(new Channel(result.type(), 0), result));
    }

    private void jump(Builder builder, Value place, Map<Channel, Value> values) {
        jumps.add(new Jump(builder.block(), place, values));
        builder.branch(header.block());
    }

    /** Ends the builder's block with the jump into the loop's first round. */
    void begin(Builder builder) {
        List<Parameter> parameters = function.parameters();
        Map<Channel, Value> values = new HashMap<>();
        for (int i = 0; i < inputs.size(); i++) {
            values.put(inputs.get(i), parameters.get(steady.types().size() + i));
        }
        List<Function> entrances = cycle.entrances();
        jump(builder, entrances.size() > 1 ? parameters.getLast() : startOf(entrances.getFirst()), values);
    }

    /** Completes the function, once all members are in it, and has each entrance call it. */
    void finish() {
        Builder exit = new Builder(module, function);
        exit.enter(blockAt(EXIT));
        List<Value> results = outputs.stream().map(this::result).toList();
        exit.ret(
                results.size() > 1
                        ? exit.compose(function.signature().result(), results)
                        : results.isEmpty() ? null : results.getFirst());
        fill(nextPlace, Jump::place);
        channels.forEach((channel, phi) -> {
            Value unused = Constant.undef(channel.type());
            fill(phi, jump -> jump.values().getOrDefault(channel, unused));
        });
        int[] keys = new int[places.size()];
        Arrays.setAll(keys, place -> place);
        header.switchOn(nextPlace, keys, places);
        prologue.prependToEntry();
        cycle.entrances().forEach(this::forward);
    }

    private void fill(Instruction phi, java.util.function.Function<Jump, Value> values) {
        phi.setOperands(new Value[2 * jumps.size()]);
        module.budget().payFor(phi);
        for (int i = 0; i < jumps.size(); i++) {
            phi.setIncoming(i, values.apply(jumps.get(i)), jumps.get(i).from());
        }
    }

    private void forward(Function entrance) {
        Value[] arguments = new Value[function.parameters().size()];
        Arrays.setAll(
                arguments, i -> Constant.undef(function.parameters().get(i).type()));
        Map<Parameter, Channel> assigned = channelsOf(entrance);
        for (Parameter parameter : entrance.parameters()) {
            Integer number = steady.numberOf(parameter);
            arguments[number != null ? number : steady.types().size() + inputs.indexOf(assigned.get(parameter))] =
                    parameter;
        }
        if (cycle.entrances().size() > 1) {
            arguments[arguments.length - 1] = startOf(entrance);
        }
        entrance.takeBlocks();
        Builder builder = new Builder(module, entrance);
        builder.enter(new Block());
        Value all = builder.call(function, arguments);
        Type result = entrance.signature().result();
        builder.ret(result.isVoid() ? null : outputs.size() > 1 ? builder.extract(all, outputs.indexOf(result)) : all);
    }
}
