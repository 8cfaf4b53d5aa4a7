package dev.spirula.lower.builtin;

import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import java.util.List;

/**
 * Checks a declaration against a builtin's signature, such as {@code "F(FfQ)"}: a letter for the result, and one for
 * each parameter.
 *
 * <pre>
 * F  floats, scalar or vector     I  integers, scalar or vector    T  any type
 *    All of these in one signature are the same type, the generic type.
 * f  the generic type, or its lane type, which is then splatted    e  its lane type
 * N  i32 with the generic type's lanes                             n  the same, or one i32 to be splatted
 * J  any integers with the generic type's lanes                    X  any numbers, scalar or vector
 * P  a pointer to the generic type    Q  a pointer to N            p  any pointer
 * b  a truth value: any scalar integer, even i1
 * k  a scalar integer    h  a handle, such as an image    v  void    _  anything    *  any further arguments
 * </pre>
 */
final class Signature {
    private static final int FIRST_PARAMETER = 2;

    private Signature() {}

    static boolean fits(String signature, FunctionType type) {
        boolean open = signature.endsWith("*)");
        int count = signature.length() - FIRST_PARAMETER - (open ? 2 : 1);
        List<Type> parameters = type.parameters();
        boolean countFits = open ? parameters.size() >= count : parameters.size() == count && !type.isVariadic();
        if (!countFits) {
            return false;
        }
        Type generic = genericType(signature, type);
        boolean fits = fits(signature.charAt(0), type.result(), generic);
        for (int i = 0; i < count; i++) {
            fits &= fits(parameter(signature, i), parameters.get(i), generic);
        }
        return fits;
    }

    /** The letter of a parameter. */
    static char parameter(String signature, int index) {
        return signature.charAt(Math.min(FIRST_PARAMETER + index, signature.length() - 2));
    }

    private static Type genericType(String signature, FunctionType type) {
        if (isGeneric(signature.charAt(0))) {
            return type.result();
        }
        for (int i = 0; i < type.parameters().size(); i++) {
            if (isGeneric(parameter(signature, i))) {
                return type.parameters().get(i);
            }
        }
        return type.result();
    }

    private static boolean isGeneric(char letter) {
        return letter == 'F' || letter == 'I' || letter == 'T';
    }

    private static boolean fits(char letter, Type type, Type generic) {
        boolean integers = type.holdsIntegers() && !type.holdsBools();
        return switch (letter) {
            case 'F' -> type == generic && type.holdsFloats();
            case 'I' -> type == generic && integers;
            case 'T' -> type == generic && type.isSized();
            case 'f' -> type == generic || type == generic.scalar();
            case 'e' -> type == generic.scalar();
            case 'N' -> type.scalar() == IntType.I32 && type.lanes() == generic.lanes();
            case 'n' -> type == IntType.I32 || fits('N', type, generic);
            case 'J' -> integers && type.lanes() == generic.lanes();
            case 'X' -> integers || type.holdsFloats();
            case 'P', 'Q', 'p' -> type instanceof PointerType;
            case 'b' -> type instanceof IntType;
            case 'k' -> integers && !type.isVector();
            case 'h' -> type instanceof TargetType;
            case 'v' -> type.isVoid();
            case '_' -> true;
            default -> throw new IllegalArgumentException("no such letter in a signature: " + letter);
        };
    }
}
