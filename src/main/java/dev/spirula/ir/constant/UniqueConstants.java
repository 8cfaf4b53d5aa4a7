package dev.spirula.ir.constant;

import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.operation.Detail;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Interns constants. Bitcode shares equal constants and text repeats them, so a transform that compared them by
 * identity would otherwise treat the two formats differently. Not thread-safe.
 */
public final class UniqueConstants {
    private final Map<Constant, Constant> byIdentity = new IdentityHashMap<>();
    private final Map<List<Object>, Constant> byContents = new HashMap<>();

    public Constant of(Constant constant) {
        if (constant instanceof GlobalValue || constant instanceof IntConstant || constant instanceof FloatConstant) {
            return constant;
        }
        Constant unique = byIdentity.get(constant);
        if (unique == null) {
            unique = Objects.requireNonNullElse(byContents.putIfAbsent(contentsOf(constant), constant), constant);
            byIdentity.put(constant, unique);
        }
        return unique;
    }

    private List<Object> contentsOf(Constant constant) {
        List<Object> contents = new ArrayList<>();
        contents.add(constant.type());
        if (constant instanceof ConstantExpression expression) {
            contents.add(expression.opcode());
            contents.add(expression.flags());
            contents.add(detailOf(expression));
        } else if (constant instanceof UndefConstant undefined) {
            contents.add(undefined.isPoison());
        }
        for (Constant part : constant.parts()) {
            contents.add(of(part));
        }
        return contents;
    }

    /** A key that is equal for equal details. */
    private static Object detailOf(ConstantExpression expression) {
        Detail detail = expression.detail();
        if (detail instanceof Detail.Indices indices) {
            return Arrays.toString(indices.values());
        }
        return detail instanceof Detail.SourceType source ? source.type() : String.valueOf(detail);
    }
}
