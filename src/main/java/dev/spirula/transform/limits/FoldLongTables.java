package dev.spirula.transform.limits;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Folds a shader's {@linkplain LongArrays long array} into rows of equal length, and splits each index into it. Unlike
 * a kernel's variable, it has no layout to keep, and no access moves the whole array.
 *
 * <pre>[70000 x i32], index %i   becomes   [5 x [16384 x i32]], indices %i / 16384, %i % 16384</pre>
 */
public final class FoldLongTables extends LongArrays {
    private FoldLongTables(Types types) {
        super(types);
    }

    public static void run(IrModule module) {
        Set<Value> folded = new HashSet<>(new FoldLongTables(module.types()).cutVariables(module));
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

    @Override
    Type cutType(Type element, long length) {
        return types.array(types.array(element, ROW), Math.ceilDiv(length, ROW));
    }

    /** Fills the last row up with zeros. */
    @Override
    Constant cutElements(Type cut, List<Constant> elements) {
        List<Constant> filled = new ArrayList<>(elements);
        filled.addAll(Collections.nCopies(
                Math.floorMod(-elements.size(), ROW),
                Constant.zero(cut.member(0).member(0))));
        return inRows(cut, filled);
    }

    private static Value foldIndices(Instruction chain, Builder builder) {
        List<Value> indices = new ArrayList<>(List.of(chain.operand(1)));
        Type type = chain.sourceType();
        for (int i = 2; i < chain.operandCount(); i++) {
            Value index = chain.operand(i);
            if (isLong(type)) {
                Value word = builder.sextOrTrunc(index, IntType.I32);
                indices.add(builder.binary(Opcode.UDIV, word, ROW));
                indices.add(builder.binary(Opcode.UREM, word, ROW));
            } else {
                indices.add(index);
            }
            type = type.member(type instanceof StructType ? (int) ((IntConstant) index).unsigned() : 0);
        }
        GlobalVariable table = (GlobalVariable) chain.operand(0);
        return builder.gep(table.valueType(), table, indices.toArray(new Value[0]));
    }
}
