package dev.spirula.transform.normalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantMapper;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;
import dev.spirula.transform.optimize.Copies;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Makes each function whose address is taken copy its own {@code byval} arguments. An indirect call cannot say
 * {@code byval}, so a driver would pass a pointer where the callee expects the bytes.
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
        return function.attributes().parameters().stream().anyMatch(each -> each.has(Attribute.BY_VALUE));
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
                Type sizeType = builder.addressType(parameter.type());
                replacements.replace(parameter, Copies.byValue(builder, parameter, passed, own.alignment(), sizeType));
            }
        }
        replacements.apply();
        builder.prependToEntry();
        function.setAttributes(new AttributeList(attributes.function(), attributes.result(), kept));
    }
}
