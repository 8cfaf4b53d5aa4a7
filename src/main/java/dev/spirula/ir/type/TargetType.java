package dev.spirula.ir.type;

import java.util.List;
import java.util.StringJoiner;

/** A target extension type, such as {@code target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)}. */
public final class TargetType extends Type {
    private final String name;
    private final List<Type> typeParameters;
    private final List<Integer> intParameters;

    TargetType(int id, String name, List<Type> typeParameters, List<Integer> intParameters) {
        super(id, typeParameters, true);
        this.name = name;
        this.typeParameters = typeParameters;
        this.intParameters = intParameters;
    }

    public String name() {
        return name;
    }

    public List<Type> typeParameters() {
        return typeParameters;
    }

    public List<Integer> intParameters() {
        return intParameters;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "target(", ")").add('"' + name + '"');
        for (Type parameter : typeParameters) {
            text.add(parameter.brief());
        }
        for (int parameter : intParameters) {
            text.add(Integer.toUnsignedString(parameter));
        }
        return text.toString();
    }
}
