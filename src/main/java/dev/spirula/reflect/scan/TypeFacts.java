package dev.spirula.reflect.scan;

import dev.spirula.spirv.AddressingModel;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.FPEncoding;
import dev.spirula.spirv.Op;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/** The spelling and the size of types. Where a module states no offsets and strides, it has OpenCL C's layout. */
final class TypeFacts {
    private record Layout(long size, long alignment) {
        static final Layout OPAQUE = new Layout(0, 1);

        static Layout natural(long size) {
            return new Layout(size, Math.max(1, size));
        }
    }

    private final ModuleIndex module;
    private final int addressing;
    private final Map<Integer, Layout> layouts = new HashMap<>();

    TypeFacts(ModuleIndex module) {
        this.module = module;
        this.addressing = module.all(Op.MemoryModel).getFirst().operand(0);
        for (ScannedInstruction declaration : module.declarations()) {
            layouts.put(declaration.result(), computeLayout(declaration));
        }
    }

    boolean isShader() {
        return addressing != AddressingModel.Physical32 && addressing != AddressingModel.Physical64;
    }

    long size(ScannedInstruction type) {
        return layout(type.result()).size();
    }

    String spell(ScannedInstruction type) {
        StringBuilder dimensions = new StringBuilder();
        ScannedInstruction element = type;
        for (; isArray(element); element = module.definition(element.operand(1))) {
            dimensions.append(element.opcode() == Op.TypeArray ? "[" + length(element) + "]" : "[]");
        }
        return spellElement(element) + dimensions;
    }

    static boolean isArray(ScannedInstruction type) {
        return type.opcode() == Op.TypeArray || type.opcode() == Op.TypeRuntimeArray;
    }

    /** The length of an array, or 0 if it is known only at run time. */
    long length(ScannedInstruction array) {
        return array.opcode() == Op.TypeArray ? module.constant(array.operand(2)) : 0;
    }

    private String spellElement(ScannedInstruction type) {
        return switch (type.opcode()) {
            case Op.TypeInt -> "int" + type.operand(1);
            case Op.TypeFloat -> (isBrainFloat(type) ? "bfloat" : "float") + type.operand(1);
            case Op.TypeVector, Op.TypeMatrix ->
                spellElement(module.definition(type.operand(1))) + "x" + type.operand(2);
            case Op.TypeUntypedPointerKHR -> "pointer";
            default -> type.syntax().name().substring("Type".length()).toLowerCase(Locale.ROOT);
        };
    }

    private static boolean isBrainFloat(ScannedInstruction type) {
        return type.operandCount() > 2 && type.operand(2) == FPEncoding.BFloat16KHR;
    }

    private Layout layout(int type) {
        return Objects.requireNonNull(layouts.get(type));
    }

    private Layout computeLayout(ScannedInstruction type) {
        return switch (type.opcode()) {
            case Op.TypeBool -> Layout.natural(1);
            case Op.TypeInt, Op.TypeFloat -> Layout.natural(Math.ceilDiv(type.operand(1), Byte.SIZE));
            case Op.TypePointer, Op.TypeUntypedPointerKHR ->
                Layout.natural(addressing == AddressingModel.Physical32 ? Integer.BYTES : Long.BYTES);
            case Op.TypeVector -> vectorLayout(type);
            case Op.TypeArray -> arrayLayout(type);
            case Op.TypeStruct -> structLayout(type);
            default -> Layout.OPAQUE;
        };
    }

    /** In OpenCL C, three lanes take the room of four. */
    private Layout vectorLayout(ScannedInstruction vector) {
        int lanes = vector.operand(2);
        return Layout.natural(layout(vector.operand(1)).size() * (lanes == 3 && !isShader() ? 4 : lanes));
    }

    private Layout arrayLayout(ScannedInstruction array) {
        Layout element = layout(array.operand(1));
        OptionalInt stated = module.decoration(array.result(), Decoration.ArrayStride);
        long stride = stated.isPresent() ? Integer.toUnsignedLong(stated.getAsInt()) : element.size();
        return new Layout(stride * length(array), element.alignment());
    }

    private Layout structLayout(ScannedInstruction struct) {
        boolean packed = isShader()
                || module.decoration(struct.result(), Decoration.CPacked).isPresent();
        long end = 0;
        long alignment = 1;
        for (int i = 1; i < struct.operandCount(); i++) {
            Layout member = layout(struct.operand(i));
            long memberAlignment = packed ? 1 : member.alignment();
            OptionalInt stated = module.memberDecoration(struct.result(), i - 1, Decoration.Offset);
            long offset =
                    stated.isPresent() ? Integer.toUnsignedLong(stated.getAsInt()) : alignUp(end, memberAlignment);
            end = Math.max(end, offset + member.size());
            alignment = Math.max(alignment, memberAlignment);
        }
        return new Layout(alignUp(end, alignment), alignment);
    }

    private static long alignUp(long offset, long alignment) {
        return Math.ceilDiv(offset, alignment) * alignment;
    }
}
