package dev.spirula.ir.operation;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The types that a call may have, such as {@code "I(I,#i1)"}: a term for the result, and one for each argument. {@link
 * Term} lists the terms. A result in braces is a structure, and {@code ...} stands for any further arguments. Intrinsics,
 * builtins and SPIR-V instructions are all checked here.
 */
public final class Signature {
    private static final int NONE = -1;

    /** A <em>place</em> is an index into this list, which holds the arguments and then the result or its members. */
    private final List<Term> terms = new ArrayList<>();

    /** For each place, the first one that has the same variable, and so must have the same type. */
    private final int[] firsts;

    private final String notation;
    private final int parameterCount;
    private final boolean isVariadic;
    private final boolean returnsStruct;

    /** The place of the first variable. */
    private final int firstVariable;

    /** The place that gives the others their number of lanes. */
    private final int shape;

    private Signature(String notation, boolean followsLlvm) {
        this.notation = notation;
        int open = notation.indexOf('(');
        List<String> words = split(notation.substring(open + 1, notation.length() - 1));
        isVariadic = words.remove("...");
        parameterCount = words.size();
        returnsStruct = notation.startsWith("{");
        words.addAll(split(returnsStruct ? notation.substring(1, open - 1) : notation.substring(0, open)));
        for (String word : words) {
            terms.add(new Term(word, followsLlvm));
        }
        firsts = new int[terms.size()];
        int variable = NONE;
        int variableWithLanes = NONE;
        for (int place = terms.size() - 1; place >= 0; place--) {
            Term term = terms.get(place);
            firsts[place] = term.isVariable() ? placeOf(term.name) : place;
            variable = term.isVariable() ? place : variable;
            variableWithLanes = term.isVariable() && term.lanes == Term.Lanes.SHARED ? place : variableWithLanes;
        }
        firstVariable = variable;
        shape = variableWithLanes != NONE ? variableWithLanes : variable;
    }

    /** The signature of one of LLVM's intrinsics, for which {@code i1} is an integer like any other. */
    public static Signature ofIntrinsic(String notation) {
        return new Signature(notation, true);
    }

    /** The signature of a builtin or of a SPIR-V instruction, for which a bool is not an integer. */
    public static Signature of(String notation) {
        return new Signature(notation, false);
    }

    private static List<String> split(String list) {
        return new ArrayList<>(list.isEmpty() ? List.of() : Arrays.asList(list.split(",", -1)));
    }

    private int placeOf(String variable) {
        int place = 0;
        while (!terms.get(place).name.equals(variable)) {
            place++;
        }
        return place;
    }

    /** The term of an argument. A further argument may be anything. */
    public Term parameter(int index) {
        return index < parameterCount ? terms.get(index) : Term.ANYTHING;
    }

    public Term result() {
        return returnsStruct ? Term.ANYTHING : terms.get(parameterCount);
    }

    /** Says what is wrong with the types of {@code call}; null if they fit. */
    public @Nullable String mismatch(Instruction call, DataLayout layout) {
        int count = call.argumentCount();
        int fewest = parameterCount;
        while (fewest > 0 && terms.get(fewest - 1).isOptional) {
            fewest--;
        }
        int resultCount = terms.size() - parameterCount;
        if (count < fewest || (count > parameterCount && !isVariadic)) {
            return countMismatch(fewest, isVariadic || (count < fewest && fewest < parameterCount), count);
        } else if (returnsStruct
                && !(call.type() instanceof StructType && call.type().memberCount() == resultCount)) {
            return "the result must be a structure of " + resultCount + ", not " + call.type();
        }
        for (int place = 0; place < terms.size(); place++) {
            String expected = place >= count && place < parameterCount ? null : unmetDemand(call, place, layout);
            if (expected != null) {
                String member = returnsStruct ? "member " + (place - parameterCount) + " of " : "";
                return (place < parameterCount ? "argument " + (place + 1) : member + "the result") + " must be "
                        + expected;
            }
        }
        for (int i = parameterCount; i < count; i++) {
            Type type = call.operand(i).type();
            if (!type.isSized() && type != MarkerType.METADATA) {
                return "a further argument must be data or metadata, not " + type;
            }
        }
        return null;
    }

    /** The wording of a call with too few or too many arguments. */
    public static String countMismatch(int parameters, boolean orMore, int arguments) {
        return "it takes " + (orMore ? "at least " : "") + parameters + (parameters == 1 ? " argument" : " arguments")
                + ", not " + arguments;
    }

    private @Nullable String unmetDemand(Instruction call, int place, DataLayout layout) {
        Term term = terms.get(place);
        Type type = typeAt(call, place);
        if (type != typeAt(call, firsts[place])) {
            return typeAt(call, firsts[place]) + ", not " + type;
        } else if (type.isVoid() && term.holds == Term.Holds.ANYTHING) {
            return null;
        } else if (!term.accepts(type, firstVariable == NONE ? type : typeAt(call, firstVariable), layout)) {
            return term.description() + ", not " + type;
        } else if (shape != NONE && !term.acceptsLanes(type, typeAt(call, shape))) {
            return "of the same length as " + typeAt(call, shape) + ", not " + type;
        }
        return term.isConstant && !isConstant(call.operand(place)) ? "an integer constant" : null;
    }

    private static boolean isConstant(Value value) {
        return value instanceof IntConstant
                || (value instanceof Instruction source && source.isSpirv(SpirvOperation.Kind.CONSTANT));
    }

    /** The type that a pointer argument of {@code call} must point to; null if the signature does not name one. */
    public @Nullable Type pointee(Instruction call, int index, Types types) {
        Term pointee = parameter(index).pointee;
        if (pointee == null || pointee.holds == Term.Holds.ANYTHING) {
            return null;
        } else if (pointee.isVariable()) {
            return typeAt(call, placeOf(pointee.name));
        } else if (pointee.holds == Term.Holds.HANDLE) {
            return types.target(pointee.name, List.of(), List.of());
        }
        Type lane = pointee.exact != null
                ? pointee.exact
                : typeAt(call, firstVariable).scalar();
        return pointee.lanes == Term.Lanes.SHARED ? types.withScalar(typeAt(call, shape), lane) : lane;
    }

    private Type typeAt(Instruction call, int place) {
        if (place < parameterCount) {
            return call.operand(place).type();
        }
        return returnsStruct ? call.type().member(place - parameterCount) : call.type();
    }

    @Override
    public String toString() {
        return notation;
    }
}
