package dev.spirula.ir.verify;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One row's signature, decoded from the notation that {@link Intrinsic} describes. */
final class IntrinsicSignature {
    private enum Kind {
        INTEGERS("integers"),
        FLOATS("floating-point"),
        NUMBERS("integers or floating-point"),
        POINTERS("pointers"),
        DATA("data"),
        BOOLS("an i1 for each lane"),
        LANE("the type of a lane"),
        INTEGER("an integer"),
        POINTER("a pointer"),
        ANY("data or metadata"),
        /** The type that the term spells out. */
        EXACT("");

        private final String description;

        Kind(String description) {
            this.description = description;
        }

        boolean isVariable() {
            return compareTo(DATA) <= 0;
        }
    }

    /**
     * What one place in a call must hold. The places are the arguments, then the result or its members.
     *
     * @param first the first place that has the same text, and so for a variable the same type
     */
    private record Term(String text, Kind kind, boolean immediate, int first) {}

    private static final int NONE = -1;
    private static final Term FURTHER_ARGUMENT = new Term("any", Kind.ANY, false, NONE);

    private final List<Term> terms = new ArrayList<>();
    private final int parameterCount;
    private final boolean variadic;
    private final boolean returnsStruct;

    /** The place of the first variable. */
    private final int firstVariable;

    /** The place that gives the others their number of lanes. */
    private final int shape;

    IntrinsicSignature(String notation) {
        int open = notation.indexOf('(');
        List<String> words = split(notation.substring(open + 1, notation.length() - 1));
        variadic = words.remove("...");
        parameterCount = words.size();
        returnsStruct = notation.startsWith("{");
        words.addAll(split(returnsStruct ? notation.substring(1, open - 1) : notation.substring(0, open)));
        for (String word : words) {
            boolean immediate = word.startsWith("#");
            String text = immediate ? word.substring(1) : word;
            terms.add(new Term(text, kindOf(text), immediate, words.indexOf(word)));
        }
        firstVariable = firstUpTo(Kind.DATA);
        int firstWithLanes = firstUpTo(Kind.POINTERS);
        shape = firstWithLanes == NONE ? firstVariable : firstWithLanes;
    }

    private static List<String> split(String list) {
        return new ArrayList<>(list.isEmpty() ? List.of() : Arrays.asList(list.split(",", -1)));
    }

    private static Kind kindOf(String text) {
        return switch (text) {
            case "I", "J" -> Kind.INTEGERS;
            case "F", "G" -> Kind.FLOATS;
            case "N" -> Kind.NUMBERS;
            case "P", "Q" -> Kind.POINTERS;
            case "T", "U" -> Kind.DATA;
            case "B" -> Kind.BOOLS;
            case "e" -> Kind.LANE;
            case "int" -> Kind.INTEGER;
            case "ptr" -> Kind.POINTER;
            case "any" -> Kind.ANY;
            default -> Kind.EXACT;
        };
    }

    private int firstUpTo(Kind last) {
        for (int place = 0; place < terms.size(); place++) {
            if (terms.get(place).kind().compareTo(last) <= 0) {
                return place;
            }
        }
        return NONE;
    }

    void check(Instruction call) {
        CallRules.checkCount(parameterCount, variadic, call.argumentCount());
        if (returnsStruct && !(call.type() instanceof StructType && call.type().memberCount() == resultCount())) {
            throw new InputException("the result must be a structure of " + resultCount() + ", not " + call.type());
        }
        for (int place = 0; place < terms.size(); place++) {
            checkPlace(call, place);
        }
        for (int i = parameterCount; i < call.argumentCount(); i++) {
            Type type = call.operand(i).type();
            Expect.that(matches(FURTHER_ARGUMENT, type, call), "a further argument must be data or metadata", type);
        }
    }

    private int resultCount() {
        return terms.size() - parameterCount;
    }

    private void checkPlace(Instruction call, int place) {
        Term term = terms.get(place);
        Kind kind = term.kind();
        Type type = typeAt(call, place);
        if (kind.isVariable() && type != typeAt(call, term.first())) {
            throw mismatch(place, typeAt(call, term.first()) + ", not " + type);
        }
        boolean returnsNothing = kind == Kind.ANY && place >= parameterCount && type.isVoid();
        if (!matches(term, type, call) && !returnsNothing) {
            throw mismatch(place, (kind == Kind.EXACT ? term.text() : kind.description) + ", not " + type);
        }
        if (kind.isVariable() && kind != Kind.DATA && !type.hasShapeOf(typeAt(call, shape))) {
            throw mismatch(place, "of the same length as " + typeAt(call, shape) + ", not " + type);
        }
        if (term.immediate() && !(call.operand(place) instanceof IntConstant)) {
            throw mismatch(place, "an integer constant");
        }
    }

    private boolean matches(Term term, Type type, Instruction call) {
        return switch (term.kind()) {
            case INTEGERS -> type.holdsIntegers();
            case FLOATS -> type.holdsFloats();
            case NUMBERS -> type.holdsIntegers() || type.holdsFloats();
            case POINTERS -> type.holdsPointers();
            case DATA -> type.isSized();
            case BOOLS -> type.holdsBools() && type.hasShapeOf(typeAt(call, shape));
            case LANE -> type == typeAt(call, firstVariable).scalar();
            case INTEGER -> type instanceof IntType;
            case POINTER -> type instanceof PointerType;
            case ANY -> type.isSized() || type == MarkerType.METADATA;
            case EXACT -> type.toString().equals(term.text());
        };
    }

    private Type typeAt(Instruction call, int place) {
        if (place < parameterCount) {
            return call.operand(place).type();
        }
        return returnsStruct ? call.type().member(place - parameterCount) : call.type();
    }

    private InputException mismatch(int place, String expected) {
        String member = returnsStruct ? "member " + (place - parameterCount) + " of " : "";
        String what = place < parameterCount ? "argument " + (place + 1) : member + "the result";
        return new InputException(what + " must be " + expected);
    }
}
