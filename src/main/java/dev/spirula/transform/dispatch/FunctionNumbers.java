package dev.spirula.transform.dispatch;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Gives each function whose address is taken a number, and puts that in the place of the address. */
final class FunctionNumbers {
    /** Far from null, from small sentinels, and from the offsets that private and local pointers are on a GPU. */
    static final int FIRST = 0x7F00_0000;

    /** Leaves the low bits free, for tags and for the bit that marks a virtual member function in C++. */
    private static final int SPACING = 16;

    private final Map<Function, Integer> numbers = new HashMap<>();
    private final Map<Constant, Constant> replaced = new IdentityHashMap<>();

    int of(Function function) {
        return numbers.computeIfAbsent(function, unused -> FIRST + SPACING * numbers.size());
    }

    void replaceIn(GlobalVariable variable) {
        Constant initializer = variable.initializer();
        if (initializer != null) {
            variable.setInitializer(replace(initializer));
        }
    }

    void replaceIn(Function function) {
        // An operand may be a cast, which the second pass would turn into a number.
        function.forEachInstruction(FunctionNumbers::nameFunctions);
        function.forEachInstruction(user -> {
            int count = user.calledFunction() == null ? user.operandCount() : user.argumentCount();
            for (int i = 0; i < count; i++) {
                if (user.operand(i) instanceof Constant constant && FunctionUses.builtinOperand(user, i) == null) {
                    user.setOperand(i, replace(constant));
                }
            }
        });
        function.debugRecords()
                .replaceAll(record ->
                        record.value() instanceof Constant constant ? record.withValue(replace(constant)) : record);
    }

    private static void nameFunctions(Instruction user) {
        if (user.opcode() != Opcode.CALL || !(Addresses.withoutCasts(user.callee()) instanceof Function callee)) {
            return;
        }
        user.setOperand(user.argumentCount(), callee);
        for (int i = 0; i < user.argumentCount(); i++) {
            Function operand = FunctionUses.builtinOperand(user, i);
            if (operand != null) {
                Type type = user.operand(i).type();
                user.setOperand(i, ConstantExpression.cast(Opcode.ADDRSPACE_CAST, operand, type));
            }
        }
    }

    private Constant replace(Constant constant) {
        if (!constant.isSymbolic() || constant instanceof GlobalVariable) {
            return constant;
        }
        Constant replacement = replaced.get(constant);
        if (replacement == null) {
            replacement = rebuild(constant);
            replaced.put(constant, replacement);
        }
        return replacement;
    }

    private Constant rebuild(Constant constant) {
        if (Addresses.withoutCasts(constant) instanceof Function function && !isCastByDriver(constant, function)) {
            return hasNumber(function)
                    ? ConstantExpression.cast(Opcode.INT_TO_PTR, IntConstant.i32(of(function)), constant.type())
                    : constant;
        }
        if (constant instanceof ConstantExpression cast
                && cast.opcode() == Opcode.PTR_TO_INT
                && cast.operand(0) instanceof Function function
                && hasNumber(function)) {
            return Constant.integer(cast.type(), of(function));
        }
        List<Constant> parts = new ArrayList<>(constant.parts());
        parts.replaceAll(this::replace);
        return constant instanceof ConstantExpression expression
                ? expression.with(constant.type(), parts)
                : Constant.aggregate(constant.type(), parts);
    }

    /** Only a linker can say whether a weak import is null. */
    private static boolean hasNumber(Function function) {
        return function.linkage() != Linkage.EXTERN_WEAK;
    }

    /** A driver may tag a private pointer that becomes generic, and a constant must equal the same cast at run time. */
    private static boolean isCastByDriver(Constant address, Function function) {
        return function.type().addressSpace() == AddressSpace.FUNCTION
                && address.type().addressSpace() == AddressSpace.GENERIC;
    }
}
