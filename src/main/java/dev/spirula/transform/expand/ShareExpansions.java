package dev.spirula.transform.expand;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.NativeIntrinsics;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Keeps a module small when it uses one intrinsic very often, as a hash function does its rotations. The uses become
 * calls of one function, so the intrinsic is expanded only once. Drivers are asked to inline that function.
 *
 * <pre>
 * call i16 @llvm.bswap(i16 %x)   becomes   call i16 @spirula.bswap.i16(i16 %x)
 * </pre>
 */
public final class ShareExpansions {
    /** Every operand of these has the result's type, so one function serves all uses on that type. */
    private static final List<Intrinsic> SHAREABLE =
            List.of(Intrinsic.FSHL, Intrinsic.FSHR, Intrinsic.BSWAP, Intrinsic.BITREVERSE);

    /** With fewer uses the saving is small, and an expansion in place can fold constant operands. */
    private static final int MANY_USES = 256;

    /** The uses, in one function, of one intrinsic on one type. */
    private record Uses(Function caller, Intrinsic intrinsic, Type type, List<Instruction> calls) {}

    private ShareExpansions() {}

    public static void run(IrModule module, Target target, Workers workers) {
        List<Function> definitions = module.definitions(ShareExpansions::mayCallShareable);
        List<List<Uses>> byFunction = new ArrayList<>(Collections.nCopies(definitions.size(), List.of()));
        workers.forEachIndex(
                definitions.size(), index -> byFunction.set(index, findUses(definitions.get(index), target)));
        Map<List<Object>, List<Uses>> alike = new LinkedHashMap<>();
        for (List<Uses> found : byFunction) {
            for (Uses uses : found) {
                alike.computeIfAbsent(List.of(uses.intrinsic(), uses.type()), key -> new ArrayList<>())
                        .add(uses);
            }
        }
        for (List<Uses> group : alike.values()) {
            shareIfMany(module, group, workers);
        }
    }

    private static List<Uses> findUses(Function function, Target target) {
        List<Uses> found = new ArrayList<>();
        function.forEachInstruction(instruction -> {
            if (isShareable(instruction) && !NativeIntrinsics.accepts(instruction, target)) {
                usesLike(instruction, function, found).calls().add(instruction);
            }
        });
        return found;
    }

    private static boolean mayCallShareable(Function function) {
        for (Intrinsic intrinsic : SHAREABLE) {
            if (function.mayCall(intrinsic)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isShareable(Instruction instruction) {
        return instruction.opcode() == Opcode.INTRINSIC
                && instruction.flags() == Flags.NONE
                && SHAREABLE.contains(instruction.intrinsic())
                && Target.isCoreNumber(instruction.type());
    }

    private static Uses usesLike(Instruction call, Function caller, List<Uses> known) {
        for (int i = 0; i < known.size(); i++) {
            if (call.is(known.get(i).intrinsic()) && call.type() == known.get(i).type()) {
                return known.get(i);
            }
        }
        known.add(new Uses(caller, call.intrinsic(), call.type(), new ArrayList<>()));
        return known.getLast();
    }

    private static void shareIfMany(IrModule module, List<Uses> group, Workers workers) {
        int count = 0;
        for (Uses uses : group) {
            count += uses.calls().size();
        }
        if (count < MANY_USES) {
            return;
        }
        Function shared = defineFunction(module, group.getFirst().calls().getFirst());
        Detail.Call detail = new Detail.Call(shared.signature(), shared.convention(), shared.attributes());
        workers.forEach(group, uses -> uses.calls().forEach(call -> call.becomeCall(uses.caller(), shared, detail)));
    }

    private static Function defineFunction(IrModule module, Instruction model) {
        Type type = model.type();
        FunctionType signature = module.types().function(type, Collections.nCopies(model.operandCount(), type), false);
        String name = "spirula." + model.intrinsic().name().toLowerCase(Locale.ROOT) + "." + type;
        Function function = module.addInternalFunction(name, signature, model.position());
        Attributes attributes = Attributes.NONE.with(Attribute.ALWAYS_INLINE).with(Attribute.READ_NONE);
        function.setAttributes(new AttributeList(attributes, Attributes.NONE, List.of()));

        Builder builder = new Builder(module, function);
        builder.enter(new Block());
        builder.ret(
                builder.intrinsic(model.intrinsic(), type, function.parameters().toArray(new Value[0])));
        return function;
    }
}
