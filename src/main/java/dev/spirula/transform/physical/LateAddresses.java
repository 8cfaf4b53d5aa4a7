package dev.spirula.transform.physical;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;
import dev.spirula.transform.normalize.ExpandConstantExpressions;
import dev.spirula.transform.normalize.Prologues;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Stores at run time the addresses that no initializer can hold: those of the same or a later variable. The initializer
 * holds a marker instead, and each kernel and exported function first calls code that replaces the markers. That code
 * uses compare-exchange, so that a slow work-item cannot undo what a fast one has stored since.
 *
 * <pre>
 * &#64;ring = global ptr @ring   becomes   @ring = global ptr MARKER;  cmpxchg @ring, MARKER, @ring
 * </pre>
 */
final class LateAddresses {
    /** No address, and no distance between two, is likely to have these bits. */
    private static final long MARKER = 0xA5D3_96E1_8B7C_4F21L;

    private static final String SCOPE = "device";

    /** A number or a pointer, {@code offset} bytes into its variable. */
    private record Place(GlobalVariable variable, long offset, Constant value) {}

    private final IrModule module;
    private final Set<GlobalVariable> earlier = new HashSet<>();
    private final List<Place> places = new ArrayList<>();

    private LateAddresses(IrModule module) {
        this.module = module;
    }

    /** {@code owners} are the variables whose initializers hold such addresses. */
    static void run(IrModule module, Set<GlobalVariable> owners) {
        LateAddresses pass = new LateAddresses(module);
        for (GlobalVariable variable : module.variables()) {
            if (owners.contains(variable)) {
                pass.mark(variable);
            }
            pass.earlier.add(variable);
        }
        Function fill = pass.defineFill();
        for (Function function : module.definitions(each -> each.isKernel() || each.isExported())) {
            Prologues.call(module, function, fill);
        }
    }

    private void mark(GlobalVariable variable) {
        int space = variable.type().addressSpace();
        if (space == AddressSpace.CONSTANT || space == AddressSpace.WORKGROUP) {
            throw new InputException(
                    variable.position(),
                    "the initializer of '@" + variable.name() + "' depends on its own address, which SPIR-V can"
                            + " express only for a variable in global memory");
        }
        if (variable.hasExternalName()) {
            module.warnings()
                    .add(
                            variable.position(),
                            "this initializer depends on its own address, which the host and other modules see only once"
                                    + " code of this module has run");
        }
        variable.setInitializer(withMarkers(variable, 0, Objects.requireNonNull(variable.initializer())));
        variable.setConstant(false);
    }

    private Constant withMarkers(GlobalVariable variable, long offset, Constant constant) {
        if (constant instanceof AggregateConstant && constant.isSymbolic()) {
            List<Constant> members = new ArrayList<>();
            for (Constant member : constant.parts()) {
                long place = offset + module.layout().offsetOf(constant.type(), members.size());
                members.add(withMarkers(variable, place, member));
            }
            return Constant.aggregate(constant.type(), members);
        }
        if (!constant.isSymbolic() || earlier.containsAll(Addresses.variablesIn(constant))) {
            return constant;
        }
        Type type = constant.type();
        if (!(type instanceof PointerType || (type instanceof IntType && Target.isCoreNumber(type)))) {
            throw new InputException(
                    variable.position(), "an initializer cannot compute " + type + " from its own address");
        }
        places.add(new Place(variable, offset, constant));
        return marker(type);
    }

    private Constant marker(Type type) {
        Constant bits = Constant.integer(module.types().integer(module.layout().bits(type)), MARKER);
        return ConstantExpression.cast(Opcode.INT_TO_PTR, bits, type);
    }

    /** Once a work-item has been through all places, a flag spares the others the work. */
    private Function defineFill() {
        int position = places.getFirst().variable().position();
        GlobalVariable done = module.addPrivateVariable(AddressSpace.GLOBAL, IntConstant.i32(0), position);
        Builder builder = Prologues.define(module, "spirula.store.addresses", position);
        Value seen =
                builder.emit(Opcode.LOAD, IntType.I32, AccessMode.atomic(Integer.BYTES, Ordering.ACQUIRE, SCOPE), done);
        Branches.when(builder, builder.compare(Predicate.EQ, seen, 0), () -> {
            places.forEach(place -> fill(place, builder));
            Detail release = AccessMode.atomic(Integer.BYTES, Ordering.RELEASE, SCOPE);
            builder.emit(Opcode.STORE, MarkerType.VOID, release, done, IntConstant.i32(1));
        });
        builder.ret(null);
        ExpandConstantExpressions.run(module, builder.function());
        return builder.function();
    }

    private void fill(Place place, Builder builder) {
        Type type = place.value().type();
        long alignment = Long.lowestOneBit(place.variable().alignmentIn(module.layout()) | place.offset());
        if (alignment < module.layout().storeSize(type)) {
            throw new InputException(
                    place.variable().position(),
                    "an initializer that depends on its own address can hold that only at an aligned place");
        }
        Detail access =
                new AccessMode(alignment, Ordering.ACQUIRE_RELEASE, Ordering.ACQUIRE, SCOPE, AtomicOperation.XCHG);
        Type outcome = module.types().struct(List.of(type, IntType.I1), false);
        Value address = builder.addBytes(place.variable(), place.offset());
        builder.emit(Opcode.CMPXCHG, outcome, access, address, marker(type), place.value())
                .setPosition(place.variable().position());
    }
}
