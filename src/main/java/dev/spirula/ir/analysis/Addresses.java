package dev.spirula.ir.analysis;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Operation;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.IntType;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what a pointer or a constant refers to. */
public final class Addresses {
    private Addresses() {}

    /** {@code pointer} without its casts between pointers, and without {@code getelementptr}s that add nothing. */
    public static Value withoutCasts(Value pointer) {
        Value value = pointer;
        while (value instanceof Operation operation && keepsAddress(operation)) {
            value = operation.operand(0);
        }
        return value;
    }

    private static boolean keepsAddress(Operation operation) {
        if (operation.opcode() != Opcode.GEP) {
            return operation.opcode() == Opcode.ADDRSPACE_CAST || operation.opcode() == Opcode.BITCAST;
        }
        for (int i = 1; i < operation.operandCount(); i++) {
            if (!(operation.operand(i) instanceof IntConstant index && index.isZero())) {
                return false;
            }
        }
        return true;
    }

    /** The bytes that a {@code getelementptr} adds, or null unless all its indices are plain integers. */
    public static @Nullable Long constantOffset(Operation gep, DataLayout layout) {
        for (int i = 1; i < gep.operandCount(); i++) {
            if (!(gep.operand(i) instanceof IntConstant)) {
                return null;
            }
        }
        return GepOffset.of(gep, layout).constant();
    }

    /** The variables that {@code constant} names, in order and each once. */
    public static Set<GlobalVariable> variablesIn(Constant constant) {
        Set<GlobalVariable> variables = new LinkedHashSet<>();
        addVariables(constant, variables, new HashSet<>());
        return variables;
    }

    private static void addVariables(Constant constant, Set<GlobalVariable> variables, Set<Constant> visited) {
        if (constant instanceof GlobalVariable variable) {
            variables.add(variable);
        } else if (constant.isSymbolic() && visited.add(constant)) {
            for (Constant part : constant.parts()) {
                addVariables(part, variables, visited);
            }
        }
    }

    /** The C string in the global byte array that {@code pointer} points to; null if there is no such array. */
    public static @Nullable String text(Value pointer) {
        Constant bytes = withoutCasts(pointer) instanceof GlobalVariable variable ? variable.initializer() : null;
        if (bytes == null || !(bytes.type() instanceof ArrayType array) || array.element() != IntType.I8) {
            return null;
        }
        byte[] text = new byte[bytes.parts().size()];
        int length = 0;
        while (length < text.length && bytes.member(length) instanceof IntConstant next && !next.isZero()) {
            text[length++] = (byte) next.unsigned();
        }
        return new String(text, 0, length, StandardCharsets.UTF_8);
    }

    /** The C string at {@code pointer}, which may lead into the middle of an array; null unless that can never change. */
    public static @Nullable String literal(Value pointer, DataLayout layout) {
        long offset = 0;
        Value base = withoutCasts(pointer);
        while (base instanceof Operation step && step.opcode() == Opcode.GEP) {
            offset += Objects.requireNonNullElse(constantOffset(step, layout), (long) Integer.MAX_VALUE);
            base = withoutCasts(step.operand(0));
        }
        String text = base instanceof GlobalVariable variable && variable.hasFixedContents() ? text(variable) : null;
        byte[] bytes = text == null ? null : text.getBytes(StandardCharsets.UTF_8);
        return bytes == null || offset < 0 || offset > bytes.length
                ? null
                : new String(bytes, (int) offset, bytes.length - (int) offset, StandardCharsets.UTF_8);
    }
}
