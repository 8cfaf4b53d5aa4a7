package dev.spirula.transform.logical;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.transform.logical.root.Address;
import dev.spirula.transform.logical.root.Address.Descriptor;
import dev.spirula.transform.logical.root.Offset;
import dev.spirula.transform.logical.root.PointerClass;
import dev.spirula.transform.logical.root.PointerEncoding;
import dev.spirula.transform.logical.root.Root;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Replaces each <em>join</em>, a phi or a select of pointers or handles, by joins of those integers that vary in its
 * {@link PointerClass}: the tag, the descriptor's index, and the offset divided by the class's step. A pointer that may be a
 * device address is joined as its bits instead.
 */
final class Joins {
    private enum Part {
        TAG,
        INDEX,
        STEPS,
        BITS
    }

    /** The new phi for one part of {@code original}. It gets its operands once every address is known. */
    private record Pending(Instruction original, Part part, Instruction phi) {}

    private final PointerClasses classes;
    private final AddressMap addresses;
    private final PointerEncoding encoding;
    private final List<Pending> pending = new ArrayList<>();
    private final List<Instruction> joins = new ArrayList<>();

    Joins(PointerClasses classes, AddressMap addresses, PointerEncoding encoding) {
        this.encoding = encoding;
        this.classes = classes;
        this.addresses = addresses;
    }

    Address join(Instruction join, Builder builder) {
        joins.add(join);
        PointerClass members = classes.ofJoin(join);
        List<Root> hosts = members.hosts();
        if (members.reachesDevice()) {
            return Address.ofBits(hosts, join(join, Part.BITS, builder));
        }
        Value tag = members.needsTag()
                ? join(join, Part.TAG, builder)
                : IntConstant.i32(hosts.isEmpty() ? 0 : hosts.getFirst().tag);
        // Even if each index is uniform, the choice between them need not be.
        Descriptor descriptor =
                members.needsIndex() ? new Descriptor(join(join, Part.INDEX, builder), true) : Descriptor.FIRST;
        if (Handles.isHandle(join.type())) {
            return new Address(hosts, tag, descriptor, Offset.ZERO);
        }
        Offset offset = members.step() == 0
                ? Offset.of(members.residue())
                : Offset.of(members.residue(), join(join, Part.STEPS, builder), members.step());
        return new Address(hosts, tag, descriptor, offset);
    }

    private Value join(Instruction join, Part part, Builder builder) {
        if (join.opcode() == Opcode.SELECT) {
            return builder.select(
                    join.operand(0),
                    partOf(join.operand(1), part, join, builder),
                    partOf(join.operand(2), part, join, builder));
        }
        Instruction phi =
                builder.emit(Opcode.PHI, part == Part.BITS ? IntType.I64 : IntType.I32, null, join.copyOperands());
        pending.add(new Pending(join, part, phi));
        return phi;
    }

    /** Computes each phi's operands at the ends of its predecessors. Every address must be known by now. */
    void finish(Builder builder) {
        joins.forEach(this::checkInputs);
        for (Pending waiting : pending) {
            builder.setOrigin(waiting.original());
            try {
                fill(waiting, builder);
            } catch (InputException e) {
                throw e.orAt(waiting.original().position());
            }
        }
    }

    private void checkInputs(Instruction join) {
        try {
            for (int i = 0; i < join.operandCount(); i++) {
                if (join.operand(i).type() == join.type()) {
                    addresses.of(join.operand(i)).checkMovable();
                }
            }
        } catch (InputException e) {
            throw e.orAt(join.position());
        }
    }

    private void fill(Pending waiting, Builder builder) {
        Instruction original = waiting.original();
        // A block with several edges to the phi must bring one value on all of them.
        Map<Block, Value> byBlock = new IdentityHashMap<>();
        for (int i = 0; i < original.incomingCount(); i++) {
            Block from = waiting.phi().incomingBlock(i);
            Value input = original.incomingValue(i);
            if (!byBlock.containsKey(from)) {
                builder.beforeTerminator(
                        from, () -> byBlock.put(from, partOf(input, waiting.part(), original, builder)));
            }
            waiting.phi().setIncoming(i, Objects.requireNonNull(byBlock.get(from)), from);
        }
    }

    private Value partOf(Value input, Part part, Instruction join, Builder builder) {
        Address address = addresses.of(input);
        PointerClass members = classes.ofJoin(join);
        return switch (part) {
            case BITS -> encoding.bits(address, builder);
            case TAG -> address.tag();
            case INDEX -> address.descriptor().index();
            case STEPS -> address.offset().plus(-members.residue()).quotient(members.step(), builder);
        };
    }
}
