package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The types and attributes that a function and its calls must agree on, so that both can be changed alike. */
public record CallShape(FunctionType type, AttributeList attributes) {
    /** Builds what stands for a parameter of the old signature. */
    @FunctionalInterface
    public interface Receiver {
        /** Returns the replacement of {@code old}, or {@code old} to leave its uses as they are. */
        Value receive(Parameter old, Parameter received, Builder builder);
    }

    public static CallShape of(Function function) {
        return new CallShape(function.signature(), function.attributes());
    }

    public static CallShape of(Instruction call) {
        return new CallShape(call.call().signature(), call.call().attributes());
    }

    /** A parameter or result whose type changes loses its attributes, which described the old type. */
    public CallShape mapTypes(Types types, UnaryOperator<Type> mapping) {
        List<Type> parameters = new ArrayList<>();
        List<Attributes> kept = new ArrayList<>(attributes.parameters());
        for (Type parameter : type.parameters()) {
            Type mapped = mapping.apply(parameter);
            if (mapped != parameter && parameters.size() < kept.size()) {
                kept.set(parameters.size(), Attributes.NONE);
            }
            parameters.add(mapped);
        }
        Type result = mapping.apply(type.result());
        Attributes resultAttributes = result == type.result() ? attributes.result() : Attributes.NONE;
        return new CallShape(
                types.function(result, parameters, type.isVariadic()),
                new AttributeList(attributes.function(), resultAttributes, kept));
    }

    public CallShape withParameterAttributes(List<Attributes> parameters) {
        return new CallShape(type, new AttributeList(attributes.function(), attributes.result(), parameters));
    }

    /** Builds a call like {@code model}, with this signature. */
    public Instruction emitCall(Instruction model, Value[] operands, Builder builder) {
        Detail detail = new Detail.Call(type, model.call().convention(), attributes);
        Instruction call = builder.emit(Opcode.CALL, type.result(), detail, operands);
        call.setFlags(type.result().holdsFloats() ? model.flags() : model.flags() & ~Flags.FAST_MATH);
        call.setAttachments(model.attachments());
        return call;
    }

    /** Gives {@code function} this signature. Returns what {@code receiver} built, for the start of the body. */
    public List<Instruction> applyTo(IrModule module, Function function, Receiver receiver) {
        List<Parameter> oldParameters = function.parameters();
        function.setSignature(type);
        function.setAttributes(attributes);
        if (function.isDeclaration()) {
            return List.of();
        }
        Builder builder = new Builder(module, function);
        Replacements replacements = new Replacements(function);
        for (Parameter old : oldParameters) {
            Parameter received = function.parameters().get(old.index());
            received.setName(old.name());
            replacements.replace(old, receiver.receive(old, received, builder));
        }
        replacements.apply();
        return builder.block().instructions();
    }
}
