package dev.spirula.ir.print;

import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Spells types and attributes, and remembers the named structures that it met. */
final class TypeText {
    private final UniqueNames<StructType> structs = new UniqueNames<>();

    String of(Type type) {
        if (type instanceof StructType struct) {
            return struct.name() == null ? body(struct) : "%" + structs.name(struct, struct.name());
        }
        if (type instanceof ArrayType array) {
            return "[" + array.memberCount() + " x " + of(array.element()) + "]";
        }
        if (type instanceof FunctionType function) {
            StringJoiner text =
                    addAll(new StringJoiner(", ", of(function.result()) + " (", ")"), function.parameters());
            return (function.isVariadic() ? text.add("...") : text).toString();
        }
        if (type instanceof TargetType target) {
            StringJoiner text = new StringJoiner(", ", "target(", ")").add(Quoting.string(target.name()));
            addAll(text, target.typeParameters());
            for (int parameter : target.intParameters()) {
                text.add(Integer.toUnsignedString(parameter));
            }
            return text.toString();
        }
        return type.toString();
    }

    /** A line for each named structure that has been spelled, and for those inside them. */
    String definitions() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < structs.members().size(); i++) {
            StructType struct = structs.members().get(i);
            text.append(of(struct) + " = type " + (struct.isOpaque() ? "opaque" : body(struct)) + "\n");
        }
        return text.toString();
    }

    private String body(StructType struct) {
        return addAll(struct.braces(), struct.members()).toString();
    }

    private StringJoiner addAll(StringJoiner text, List<Type> types) {
        for (Type type : types) {
            text.add(of(type));
        }
        return text;
    }

    /** Each attribute with a space before it. */
    String attributes(Attributes attributes) {
        StringBuilder text = new StringBuilder();
        for (Attribute attribute : Attribute.values()) {
            if (attributes.has(attribute)) {
                text.append(' ').append(attribute.keyword()).append(operand(attribute, attributes));
            }
        }
        for (Map.Entry<String, String> entry : attributes.strings().entrySet()) {
            text.append(' ').append(Quoting.string(entry.getKey()));
            if (!entry.getValue().isEmpty()) {
                text.append('=').append(Quoting.string(entry.getValue()));
            }
        }
        return text.toString();
    }

    private String operand(Attribute attribute, Attributes attributes) {
        Type pointee = attributes.pointee();
        return switch (attribute) {
            case ALIGN -> " " + attributes.alignment();
            case DEREFERENCEABLE -> "(" + Long.toUnsignedString(attributes.dereferenceable()) + ")";
            case BY_VALUE, BY_REFERENCE, STRUCT_RETURN, ELEMENT_TYPE -> pointee == null ? "" : "(" + of(pointee) + ")";
            default -> "";
        };
    }
}
