package dev.spirula.source.spirv;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.target.BuiltInGlobals;
import dev.spirula.target.Target;
import dev.spirula.target.operation.SpirvBuilder;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Removes all uses of the {@code __spirv_BuiltIn*} variables, whose address space varies with the front end. A load of
 * the whole variable or of one lane becomes a read of the built-in, and any other use gets a private copy.
 *
 * <pre>
 * load i64, ptr @__spirv_BuiltInGlobalSize   becomes   extractelement (call @__spirv_BuiltInGlobalSize()), 0
 * </pre>
 */
public final class ReadBuiltInVariables {
    /** A known number of bytes into the variable of a built-in, which has {@code type}. */
    private record Place(int builtIn, Type type, long offset) {}

    private final IrModule module;
    private final Target target;
    private final Function function;
    private final Map<Value, Place> places;
    private final Map<List<Object>, Value> copies = new HashMap<>();
    /** The pointers into copies whose address space differs from the original's. */
    private final Set<Value> moved = new HashSet<>();

    private final Builder prologue;

    private ReadBuiltInVariables(IrModule module, Target target, Function function, Map<Value, Place> variables) {
        this.module = module;
        this.target = target;
        this.function = function;
        this.places = new IdentityHashMap<>(variables);
        this.prologue = new Builder(module, function);
    }

    public static void run(IrModule module, Target target, Workers workers) {
        Map<Value, Place> variables = new IdentityHashMap<>();
        for (GlobalVariable variable : module.variables()) {
            Enumerant builtIn = BuiltInGlobals.builtInOf(variable);
            if (builtIn != null) {
                variables.put(variable, new Place(builtIn.value(), typeOf(variable, module.types()), 0));
            }
        }
        if (!variables.isEmpty()) {
            workers.forEach(
                    module.definitions(),
                    function -> new ReadBuiltInVariables(module, target, function, variables).run());
        }
    }

    /** SYCL declares the three dimensions as an array. */
    private static Type typeOf(GlobalVariable variable, Types types) {
        if (variable.valueType() instanceof ArrayType array
                && array.element() instanceof IntType
                && array.memberCount() > 1) {
            variable.setValueType(types.vector(array.element(), array.memberCount()));
        }
        return variable.valueType();
    }

    private Value readAll(Place place, Builder builder) {
        return new SpirvBuilder(builder, target, "a built-in variable").builtIn(place.builtIn(), place.type());
    }

    private void run() {
        function.forEachInstruction(this::notePlace);
        if (Rewriter.rewrite(module, function, this::isAffected, this::rewrite)) {
            prologue.prependToEntry();
            function.forEachInstruction(this::checkUse);
        }
    }

    private void notePlace(Instruction step) {
        Place base = step.type() instanceof PointerType && step.operandCount() > 0 ? places.get(step.operand(0)) : null;
        if (base == null) {
            return;
        }
        Long offset = switch (step.opcode()) {
            case ADDRSPACE_CAST, BITCAST -> Long.valueOf(0);
            case GEP -> Addresses.constantOffset(step, module.layout());
            default -> null;
        };
        if (offset != null) {
            places.put(step, new Place(base.builtIn(), base.type(), base.offset() + offset));
        }
    }

    private boolean isAffected(Instruction instruction) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            if (places.containsKey(instruction.operand(i)) || moved.contains(instruction.operand(i))) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Value rewrite(Instruction user, Builder builder) {
        if (places.containsKey(user)) {
            return null;
        }
        Value loaded = user.opcode() == Opcode.LOAD ? read(user, builder) : null;
        if (loaded != null) {
            return loaded;
        }
        Type movedType = null;
        for (int i = 0; i < user.operandCount(); i++) {
            Place place = places.get(user.operand(i));
            if (place != null) {
                user.setOperand(i, inCopy(place, user.operand(i).type()));
            }
            movedType = moved.contains(user.operand(i)) ? user.operand(i).type() : movedType;
        }
        return movedType == null ? user : follow(user, movedType, builder);
    }

    /** The value of a load of the whole variable or of one lane; null for any other load. */
    private @Nullable Value read(Instruction load, Builder builder) {
        Place place = places.get(load.operand(0));
        if (place == null) {
            return null;
        }
        Type type = place.type();
        if (place.offset() == 0 && load.type() == type) {
            return readAll(place, builder);
        }
        long laneSize = module.layout().storeSize(type.scalar());
        boolean isLane = type.isVector() && load.type() == type.scalar() && place.offset() % laneSize == 0;
        return isLane && place.offset() >= 0 && place.offset() < laneSize * type.lanes()
                ? builder.extract(readAll(place, builder), (int) (place.offset() / laneSize))
                : null;
    }

    /**
     * A pointer to {@code place} in the private copy. A generic pointer stays generic, and any other becomes private.
     */
    private Value inCopy(Place place, Type pointerType) {
        Value pointer = prologue.addBytes(
                copies.computeIfAbsent(List.of(place.builtIn(), place.type()), key -> copy(place)), place.offset());
        if (pointerType.addressSpace() == AddressSpace.GENERIC) {
            return prologue.cast(Opcode.ADDRSPACE_CAST, pointer, pointerType);
        } else if (pointer.type() != pointerType) {
            moved.add(pointer);
        }
        return pointer;
    }

    private Value copy(Place place) {
        Type type = place.type();
        long alignment = module.layout().alignment(type);
        Value copy = prologue.alloca(type, alignment);
        prologue.store(copy, readAll(place, prologue), alignment);
        return copy;
    }

    /** Gives a pointer that derives from a moved pointer the new address space too. */
    private Value follow(Instruction user, Type type, Builder builder) {
        Value result = switch (user.opcode()) {
            case GEP, PHI, SELECT -> builder.emitLike(user, type, user.copyOperands());
            case ADDRSPACE_CAST, BITCAST -> user.type().addressSpace() == AddressSpace.GENERIC ? user : user.operand(0);
            default -> user;
        };
        if (result != user) {
            moved.add(result);
        }
        return result;
    }

    private void checkUse(Instruction user) {
        for (int i = 0; i < user.operandCount(); i++) {
            Value operand = user.operand(i);
            boolean valid = switch (user.opcode()) {
                case PHI, SELECT -> !(operand.type() instanceof PointerType) || operand.type() == user.type();
                case CALL, SPIRV, RET -> !moved.contains(operand);
                case STORE -> i == 0 || !moved.contains(operand);
                default -> true;
            };
            if (!valid) {
                throw new InputException(
                        user.position(),
                        "the address of a built-in variable can be passed on only as a generic pointer");
            }
        }
    }
}
