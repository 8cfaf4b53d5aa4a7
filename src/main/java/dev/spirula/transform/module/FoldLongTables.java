package dev.spirula.transform.module;

import static dev.spirula.transform.module.SplitLongConstants.CHUNK;
import static dev.spirula.transform.module.SplitLongConstants.LONGEST;

import dev.spirula.ir.AggregateConstant;
import dev.spirula.ir.ArrayType;
import dev.spirula.ir.Builder;
import dev.spirula.ir.Constant;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IntConstant;
import dev.spirula.ir.IntType;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.Rewriter;
import dev.spirula.ir.StructType;
import dev.spirula.ir.Type;
import dev.spirula.ir.Types;
import dev.spirula.ir.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * {@link SplitLongConstants} for shaders. Their variables have no layout to keep, but their access chains must follow
 * the type, so a long array is folded into rows of one length:
 *
 * <pre>[70000 x i32], index %i   becomes   [5 x [16384 x i32]], indices %i / 16384, %i % 16384</pre>
 *
 * <p>Needs logical pointers. No access then moves a whole array of such a length.
 */
public final class FoldLongTables {
    private final Types types;

    private FoldLongTables(Types types) {
        this.types = types;
    }

    public static void run(IrModule module) {
        FoldLongTables pass = new FoldLongTables(module.types());
        Set<Value> folded = new HashSet<>();
        for (GlobalVariable variable : module.variables()) {
            Constant initializer = variable.initializer();
            if (initializer != null && SplitLongConstants.isTooLong(initializer)) {
                variable.setValueType(pass.fold(initializer.type()));
                variable.setInitializer(pass.fold(initializer));
                folded.add(variable);
            }
        }
        if (folded.isEmpty()) {
            return;
        }
        for (Function function : module.definitions()) {
            Rewriter.rewrite(
                    module,
                    function,
                    chain -> chain.opcode() == Opcode.GEP && folded.contains(chain.operand(0)),
                    FoldLongTables::foldIndices);
        }
    }

    private static boolean isLongArray(Type type) {
        return type instanceof ArrayType && type.memberCount() > LONGEST;
    }

    private Type fold(Type type) {
        if (isLongArray(type)) {
            return types.array(types.array(fold(type.member(0)), CHUNK), Math.ceilDiv(type.memberCount(), CHUNK));
        }
        return type.isAggregate() ? types.mapMembers(type, this::fold) : type;
    }

    private Constant fold(Constant constant) {
        Type type = fold(constant.type());
        if (type == constant.type()) {
            return constant;
        }
        if (!(constant instanceof AggregateConstant)) {
            return Constant.zero(type);
        }
        List<Constant> members = new ArrayList<>();
        for (Constant member : constant.parts()) {
            members.add(fold(member));
        }
        return Constant.aggregate(type, isLongArray(constant.type()) ? inRows(type.member(0), members) : members);
    }

    /** Fills the last row up with zeros. */
    private static List<Constant> inRows(Type row, List<Constant> elements) {
        while (elements.size() % CHUNK != 0) {
            elements.add(Constant.zero(row.member(0)));
        }
        List<Constant> rows = new ArrayList<>();
        for (int start = 0; start < elements.size(); start += CHUNK) {
            rows.add(Constant.aggregate(row, elements.subList(start, start + CHUNK)));
        }
        return rows;
    }

    private static Value foldIndices(Instruction chain, Builder builder) {
        List<Value> indices = new ArrayList<>(List.of(chain.operand(1)));
        Type type = chain.sourceType();
        for (int i = 2; i < chain.operandCount(); i++) {
            Value index = chain.operand(i);
            if (isLongArray(type)) {
                Value word = builder.sextOrTrunc(index, IntType.I32);
                indices.add(builder.binary(Opcode.UDIV, word, CHUNK));
                indices.add(builder.binary(Opcode.UREM, word, CHUNK));
            } else {
                indices.add(index);
            }
            type = type.member(type instanceof StructType ? (int) ((IntConstant) index).unsigned() : 0);
        }
        GlobalVariable table = (GlobalVariable) chain.operand(0);
        return builder.gep(table.valueType(), table, indices.toArray(new Value[0]));
    }
}
