package dev.spirula.transform.limits;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.ArrayList;
import java.util.List;

/**
 * A SPIR-V instruction has at most 65,535 words, which limits the members of a constant. This class finds the variables
 * whose initializers have a longer array, and a subclass chooses the type that replaces the array.
 */
abstract class LongArrays {
    /** The most members that a composite constant has room for, after its opcode, type and id. */
    private static final int LONGEST = 65_532;

    /** The length of the arrays that a longer one is cut into. */
    static final int ROW = 16_384;

    final Types types;

    LongArrays(Types types) {
        this.types = types;
    }

    /** The type that stands for a long array. */
    abstract Type cutType(Type element, long length);

    /** The elements of a long array, as a constant of its {@link #cutType}. */
    abstract Constant cutElements(Type cut, List<Constant> elements);

    static boolean isLong(Type type) {
        return type instanceof ArrayType && type.memberCount() > LONGEST;
    }

    /** A constant of type {@code table}, an array of rows, that is filled from the start of {@code elements}. */
    static Constant inRows(Type table, List<Constant> elements) {
        List<Constant> rows = new ArrayList<>();
        for (int i = 0; i < table.memberCount(); i++) {
            rows.add(Constant.aggregate(table.member(0), elements.subList(i * ROW, (i + 1) * ROW)));
        }
        return Constant.aggregate(table, rows);
    }

    /** Returns the variables whose types have changed. */
    final List<GlobalVariable> cutVariables(IrModule module) {
        List<GlobalVariable> changed = new ArrayList<>();
        for (GlobalVariable variable : module.variables()) {
            Constant initializer = variable.initializer();
            if (initializer != null && isTooLong(initializer)) {
                variable.setValueType(cut(initializer.type()));
                variable.setInitializer(cut(initializer));
                changed.add(variable);
            }
        }
        return changed;
    }

    private static boolean isTooLong(Constant constant) {
        if (!(constant instanceof AggregateConstant)) {
            return false;
        }
        for (Constant member : constant.parts()) {
            if (isTooLong(member)) {
                return true;
            }
        }
        return constant.parts().size() > LONGEST;
    }

    private Type cut(Type type) {
        if (isLong(type)) {
            return cutType(cut(type.member(0)), type.memberCount());
        }
        return type.isAggregate() ? types.mapMembers(type, this::cut) : type;
    }

    private Constant cut(Constant constant) {
        Type type = cut(constant.type());
        if (type == constant.type()) {
            return constant;
        }
        if (!(constant instanceof AggregateConstant)) {
            return Constant.zero(type);
        }
        List<Constant> members = new ArrayList<>(constant.parts());
        members.replaceAll(this::cut);
        return isLong(constant.type()) ? cutElements(type, members) : Constant.aggregate(type, members);
    }
}
