package dev.spirula.transform.normalize;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.InlineAssembly;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Removes inline assembly that has no instructions, which programs use to hide a value from an optimiser. An output that
 * shares its place with an input gets that input. Any other is unspecified: a result is zero, and memory stays as it is.
 *
 * <pre>
 * %y = call i32 asm "", "=r,0"(i32 %x)          becomes   %x
 * call void asm "", "=*rm,0"(ptr %p, i32 %x)              store i32 %x, ptr %p
 * </pre>
 */
public final class EmptyAssembly {
    /** {@code address} is the number of the argument that points to an output in memory, or -1 for a result. */
    private record Output(String place, int address) {}

    private final Instruction call;
    private final Builder builder;
    private final List<Output> outputs = new ArrayList<>();

    /** The inputs, by the places that their constraints name: an output's number, or a register in braces. */
    private final Map<String, Value> inputs = new HashMap<>();

    private EmptyAssembly(Instruction call, Builder builder) {
        this.call = call;
        this.builder = builder;
    }

    public static void run(IrModule module, Function function) {
        Rewriter.rewrite(
                module,
                function,
                EmptyAssembly::isEmpty,
                (call, builder) -> new EmptyAssembly(call, builder).replace());
    }

    private static boolean isEmpty(Instruction call) {
        return call.opcode() == Opcode.CALL
                && call.callee() instanceof InlineAssembly assembly
                && hasOnlyComments(assembly.code());
    }

    /** Rust requires the text to mention each operand, so its empty assembly is a comment. */
    private static boolean hasOnlyComments(String code) {
        int at = 0;
        while (at < code.length()) {
            if (code.startsWith("/*", at) || code.startsWith("//", at) || code.startsWith("#", at)) {
                String closing = code.startsWith("/*", at) ? "*/" : "\n";
                int end = code.indexOf(closing, at + closing.length());
                at = end < 0 ? code.length() : end + closing.length();
            } else if (!Character.isWhitespace(code.charAt(at++))) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Value replace() {
        readConstraints(((InlineAssembly) call.callee()).constraints());
        List<Type> types = call.type() instanceof StructType struct
                ? struct.members()
                : call.type().isVoid() ? List.of() : List.of(call.type());
        List<Value> results = new ArrayList<>();
        for (int i = 0; i < outputs.size(); i++) {
            Output output = outputs.get(i);
            Value input = inputs.get(Integer.toString(i));
            if (input == null && output.place().startsWith("{")) {
                input = inputs.get(output.place());
            }
            if (output.address() < 0) {
                require(results.size() < types.size());
                Type type = types.get(results.size());
                results.add(input == null ? Constant.zero(type) : AdaptCalls.convert(builder, input, type, false));
            } else if (input != null) {
                store(input, output.address());
            }
        }
        require(results.size() == types.size());
        if (call.type() instanceof StructType) {
            return builder.compose(call.type(), results);
        }
        return results.isEmpty() ? null : results.getFirst();
    }

    private void readConstraints(String constraints) {
        int argument = 0;
        for (String constraint : constraints.split(",", -1)) {
            if (constraint.isEmpty() || constraint.startsWith("~")) {
                continue;
            }
            boolean isInMemory = constraint.contains("*");
            if (constraint.startsWith("=")) {
                outputs.add(new Output(place(constraint), isInMemory ? argument++ : -1));
                continue;
            }
            require(argument < call.argumentCount());
            if (!isInMemory) {
                inputs.put(place(constraint), call.operand(argument));
            }
            argument++;
        }
        require(argument == call.argumentCount());
    }

    /** The first of a constraint's alternatives, without its modifiers. */
    private static String place(String constraint) {
        return constraint.split("\\|", -1)[0].replaceAll("[=*&%]", "");
    }

    private void store(Value input, int address) {
        Type type = call.callAttributes().parameter(address).pointee();
        require(call.operand(address).type() instanceof PointerType);
        builder.store(call.operand(address), type == null ? input : AdaptCalls.convert(builder, input, type, false), 1);
    }

    private static void require(boolean agrees) {
        if (!agrees) {
            throw new InputException("the constraints of this inline assembly do not fit its arguments and its result");
        }
    }
}
