package dev.spirula.transform.normalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantMapper;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * An indirect call cannot say that an argument is {@code byval}, so a driver would pass the pointer where the callee
 * expects the bytes. Each function whose address is taken therefore receives a plain pointer, and makes the copy
 * itself. Needs no aliases.
 *
 * <pre>
 * define @f(ptr byval(%T) %p)   becomes   define @f(ptr %p) { %copy = alloca %T; memcpy(%copy, %p) ...
 * </pre>
 */
public final class CopyPassedValues {
    private CopyPassedValues() {}

    public static void run(IrModule module, Target target) {
        if (!target.hasFunctionPointers()) {
            return;
        }
        List<Function> receivers = module.definitions(function -> !function.isKernel() && takesValues(function));
        if (!receivers.isEmpty()) {
            receivers.retainAll(addressesTaken(module));
            receivers.forEach(function -> copyParameters(module, function));
        }
    }

    private static boolean takesValues(Function function) {
        for (Attributes parameter : function.attributes().parameters()) {
            if (parameter.has(Attribute.BY_VALUE)) {
                return true;
            }
        }
        return false;
    }

    private static Set<GlobalValue> addressesTaken(IrModule module) {
        Set<GlobalValue> taken = new HashSet<>();
        ConstantMapper visitor = new ConstantMapper(global -> {
            taken.add(global);
            return global;
        });
        module.variables().forEach(visitor::mapInitializer);
        for (Function function : module.definitions()) {
            function.forEachInstruction(user -> {
                int count = user.calledFunction() == null ? user.operandCount() : user.argumentCount();
                for (int i = 0; i < count; i++) {
                    if (user.operand(i) instanceof Constant constant) {
                        visitor.map(constant);
                    }
                }
            });
        }
        return taken;
    }

    private static void copyParameters(IrModule module, Function function) {
        AttributeList attributes = function.attributes();
        List<Attributes> kept = new ArrayList<>();
        Builder builder = new Builder(module, function);
        Replacements replacements = new Replacements(function);
        for (Parameter parameter : function.parameters()) {
            Attributes own = attributes.parameter(parameter.index());
            Type passed = own.has(Attribute.BY_VALUE) ? own.pointee() : null;
            kept.add(passed == null ? own : Attributes.NONE);
            if (passed != null) {
                replacements.replace(parameter, copy(parameter, passed, own.alignment(), builder));
            }
        }
        replacements.apply();
        builder.prependToEntry();
        function.setAttributes(new AttributeList(attributes.function(), attributes.result(), kept));
    }

    private static Value copy(Parameter source, Type type, long alignment, Builder builder) {
        Value copy = builder.alloca(type, Math.max(alignment, builder.layout().alignment(type)));
        Value size = Constant.integer(
                builder.addressType(source.type()), builder.layout().allocSize(type));
        builder.intrinsic(Intrinsic.MEMCPY, MarkerType.VOID, copy, source, size, IntConstant.FALSE);
        return builder.cast(Opcode.ADDRSPACE_CAST, copy, source.type());
    }
}
