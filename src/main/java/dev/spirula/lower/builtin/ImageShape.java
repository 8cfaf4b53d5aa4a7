package dev.spirula.lower.builtin;

import dev.spirula.ir.TargetType;
import dev.spirula.spirv.Dim;
import java.util.List;

/** What an image's type says of its geometry. */
record ImageShape(TargetType type, int dim, boolean arrayed, boolean multisampled) {
    /** The shape of a call's first argument. */
    static ImageShape of(BuiltinCall call) {
        if (call.type(0) instanceof TargetType image && image.name().equals("spirv.Image")) {
            List<Integer> numbers = image.intParameters();
            return new ImageShape(image, numbers.get(0), numbers.get(2) != 0, numbers.get(3) != 0);
        }
        throw call.refusal("needs an image as its first argument");
    }

    int dimensions() {
        return switch (dim) {
            case Dim.Dim1D, Dim.Buffer -> 1;
            case Dim.Dim3D -> 3;
            default -> 2;
        };
    }

    /** The number of sizes that a query gives: the dimensions, then the length of an array. */
    int sizeCount() {
        return dimensions() + (arrayed ? 1 : 0);
    }

    boolean hasLevels() {
        return dim != Dim.Buffer && !multisampled;
    }
}
