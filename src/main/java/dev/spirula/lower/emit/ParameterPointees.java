package dev.spirula.lower.emit;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/** Chooses what a function's pointer parameters point to: by an attribute, else by the first typed use, else i8. */
public final class ParameterPointees {
    private final Type[] pointees;
    private final BitSet open = new BitSet();

    private ParameterPointees(Function function) {
        pointees = stated(function.signature(), function.attributes()).toArray(new Type[0]);
        for (Parameter parameter : function.parameters()) {
            int index = parameter.index();
            Type stated = function.attributes().parameter(index).pointee();
            open.set(index, stated == null && parameter.type() instanceof PointerType);
        }
    }

    /** The pointees that follow from attributes alone. */
    public static List<Type> stated(FunctionType signature, AttributeList attributes) {
        Type[] pointees = new Type[signature.parameters().size()];
        for (int i = 0; i < pointees.length; i++) {
            pointees[i] = Objects.requireNonNullElse(attributes.parameter(i).pointee(), IntType.I8);
        }
        return List.of(pointees);
    }

    static List<Type> of(Function function) {
        ParameterPointees search = new ParameterPointees(function);
        if (!search.open.isEmpty()) {
            function.anyInstruction(search::settlesAll);
        }
        return List.of(search.pointees);
    }

    private boolean settlesAll(Instruction instruction) {
        if (instruction.operandCount() > 0
                && instruction.operand(0) instanceof Parameter parameter
                && open.get(parameter.index())) {
            Type used = usedType(instruction);
            if (used != IntType.I8) {
                pointees[parameter.index()] = used;
                open.clear(parameter.index());
            }
        }
        return open.isEmpty();
    }

    private static Type usedType(Instruction instruction) {
        Type type = switch (instruction.opcode()) {
            case GEP -> instruction.sourceType();
            case LOAD, STORE, ATOMIC_RMW, CMPXCHG -> instruction.accessedType();
            default -> IntType.I8;
        };
        // Drivers would take a kernel's pointer to a handle for the handle itself.
        return type instanceof TargetType ? IntType.I8 : type;
    }
}
