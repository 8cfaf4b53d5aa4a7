package dev.spirula.transform.expand;

import dev.spirula.testing.Shape;
import java.util.ArrayList;
import java.util.List;

/** Writes calls of intrinsics on a check's operands. */
final class Calls {
    private Calls() {}

    /** A call on {@code %a}, {@code %b} and so on, and then on {@code constants}. */
    static String call(Object result, String intrinsic, List<Shape> operands, String... constants) {
        List<String> arguments = new ArrayList<>();
        for (Shape operand : operands) {
            arguments.add(operand + " %" + (char) ('a' + arguments.size()));
        }
        arguments.addAll(List.of(constants));
        return "call %s @llvm.%s(%s)".formatted(result, intrinsic, String.join(", ", arguments));
    }

    /** One member of the result of an intrinsic that returns a pair. */
    static String member(int index, Shape first, Shape second, String intrinsic, List<Shape> operands) {
        String pair = "{ %s, %s }".formatted(first, second);
        return "%%pair = %s\nextractvalue %s %%pair, %d".formatted(call(pair, intrinsic, operands), pair, index);
    }
}
