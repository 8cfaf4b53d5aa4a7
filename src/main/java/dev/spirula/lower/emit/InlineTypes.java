package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Operand;
import dev.spirula.spirv.grammar.Syntax;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.Target;
import java.util.List;

/**
 * Declares a {@code spirv.Type}, which spells out the instruction that makes it.
 *
 * <pre>
 * target("spirv.Type", float, target("spirv.Literal", 4), 23, 16, 16)   becomes   OpTypeVector %float 4
 * </pre>
 */
record InlineTypes(TypeTable types, SpirvModule spirv, Target target) {
    /** The opcode, the size and the alignment. */
    private static final int NUMBERS = 3;

    int declare(TargetType type) {
        List<Integer> numbers = type.intParameters();
        Syntax syntax = numbers.size() == NUMBERS ? Grammar.instruction(numbers.getFirst()) : null;
        if (syntax == null || !syntax.name().contains("Type") || !syntax.hasResult() || syntax.hasResultType()) {
            throw new InputException(type + " must end in the opcode of a type, a size and an alignment");
        }
        checkOperands(type, syntax);
        if (syntax.opcode() == Op.TypeInt
                && !target.runsOnVulkan()
                && numberIn(type.typeParameters().getLast(), 0) != 0) {
            throw new InputException("the integers of a kernel have no signedness");
        }
        Words operands = new Words();
        for (Type parameter : type.typeParameters()) {
            if (isLiteral(parameter)) {
                operands.add(numberIn(parameter, 0));
            } else if (Handles.isNamed(parameter, "spirv.IntegralConstant")) {
                operands.add(constant((TargetType) parameter));
            } else {
                operands.add(types.id(parameter));
            }
        }
        return spirv.type(syntax.opcode(), operands.toArray());
    }

    private static void checkOperands(TargetType type, Syntax syntax) {
        List<Type> stated = type.typeParameters();
        int next = 0;
        boolean fits = true;
        for (Operand expected : syntax.operands()) {
            int end = expected.quantifier() == Operand.Quantifier.REPEATED ? stated.size() : next + 1;
            fits &= end <= stated.size() || expected.quantifier() != Operand.Quantifier.ONE;
            for (; next < Math.min(end, stated.size()); next++) {
                fits &= expected.kind().isId() != isLiteral(stated.get(next));
            }
        }
        if (!fits || next < stated.size()) {
            throw new InputException(type + " does not have the operands of " + syntax.name());
        }
    }

    private static boolean isLiteral(Type parameter) {
        return Handles.isNamed(parameter, "spirv.Literal");
    }

    private int constant(TargetType constant) {
        int value = numberIn(constant, 1);
        Type type = constant.typeParameters().getFirst();
        if (type == IntType.I1) {
            return spirv.constant(value == 0 ? Op.ConstantFalse : Op.ConstantTrue, types.id(type));
        } else if (!(type instanceof IntType) || !Target.isCoreNumber(type)) {
            throw new InputException(constant + " must be of an integer type that SPIR-V has");
        }
        IntConstant integer = IntConstant.of((IntType) type, Integer.toUnsignedLong(value));
        return spirv.constant(Op.Constant, types.id(type), Literals.of(integer));
    }

    private static int numberIn(Type operand, int typeCount) {
        HandleTypes.requireParameters((TargetType) operand, typeCount, 1, 1);
        return ((TargetType) operand).intParameters().getFirst();
    }
}
