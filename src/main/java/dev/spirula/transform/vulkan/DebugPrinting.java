package dev.spirula.transform.vulkan;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.edit.Tracer;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.operation.Printf;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Makes a shader's {@code printf} one that Vulkan's validation layer prints. That takes numbers only, and its format is a
 * string of the module. So each string argument moves into the format, and a choice among strings becomes a switch. Needs
 * exposed references.
 *
 * <pre>
 * call @printf("%s: %d", "count", %n)   becomes   call @llvm.spirula.debug.printf(%n), !spirula.format !{!"count: %d"}
 * </pre>
 */
public final class DebugPrinting {
    private static final int MOST_LANES = 4;

    /** The strings that a pointer may be, and the {@code i32} that says which it is. */
    private record Choice(List<String> texts, Value index) {}

    private final Instruction call;
    private final Builder builder;

    /** The text of each argument that is a string, in the case that is being built. */
    private final String[] texts;

    private DebugPrinting(Instruction call, Builder builder) {
        this.call = call;
        this.builder = builder;
        this.texts = new String[call.argumentCount()];
    }

    public static void run(IrModule module, Function function) {
        if (!function.anyInstruction(Printf::isCall)) {
            return;
        }
        Tracer tracer = new Tracer(function);
        Map<Instruction, List<Choice>> choices = new IdentityHashMap<>();
        function.forEachInstruction(call -> {
            if (Printf.isCall(call)) {
                choices.put(call, traceStrings(call, tracer, module.layout()));
            }
        });
        tracer.finish();
        Rewriter.rewrite(module, function, choices::containsKey, (call, builder) -> {
            new DebugPrinting(call, builder).printEach(Objects.requireNonNull(choices.get(call)), 0);
            return Constant.zero(call.type());
        });
    }

    /** Gives a choice for each argument. That of a number has no strings. */
    private static List<Choice> traceStrings(Instruction call, Tracer tracer, DataLayout layout) {
        List<Choice> choices = new ArrayList<>();
        for (int i = 0; i < call.argumentCount(); i++) {
            String role = i == 0 ? "its format" : "each argument that is a pointer";
            List<String> texts = new ArrayList<>();
            Value argument = call.operand(i);
            Value index = !(argument.type() instanceof PointerType)
                    ? argument
                    : tracer.trace(argument, origin -> {
                        String text = Addresses.literal(origin, layout);
                        if (text == null) {
                            throw new InputException(
                                    call.position(), "in a shader, printf needs a string literal as " + role);
                        } else if (!texts.contains(text)) {
                            texts.add(text);
                        }
                        return IntConstant.i32(texts.indexOf(text));
                    });
            choices.add(new Choice(texts, index));
        }
        return choices;
    }

    /** Prints for each combination of the strings from argument {@code first} on. */
    private void printEach(List<Choice> choices, int first) {
        for (int i = first; i < texts.length; i++) {
            List<String> possible = choices.get(i).texts();
            if (possible.size() > 1) {
                switchOn(choices, i);
                return;
            }
            texts[i] = possible.isEmpty() ? "" : possible.getFirst();
        }
        print();
    }

    private void switchOn(List<Choice> choices, int argument) {
        Choice choice = choices.get(argument);
        int[] keys = new int[choice.texts().size()];
        List<Block> cases = new ArrayList<>();
        for (int i = 0; i < keys.length; i++) {
            keys[i] = i;
            cases.add(new Block());
        }
        builder.switchOn(choice.index(), keys, cases);
        Block after = new Block();
        for (int i = 0; i < keys.length; i++) {
            builder.enter(cases.get(i));
            texts[argument] = choice.texts().get(i);
            printEach(choices, argument + 1);
            builder.branch(after);
        }
        builder.enter(after);
    }

    private void print() {
        String stated = texts[0];
        StringBuilder format = new StringBuilder();
        List<Value> numbers = new ArrayList<>();
        int done = 0;
        for (Printf.Specifier specifier : Printf.specifiersIn(stated)) {
            format.append(stated, done, specifier.start()).append(convert(specifier, numbers));
            done = specifier.start() + specifier.text().length();
        }
        format.append(stated, done, stated.length());
        Instruction print = builder.intrinsic(Intrinsic.DEBUG_PRINTF, MarkerType.VOID, numbers.toArray(new Value[0]));
        MetadataNode text = MetadataNode.tuple(call.position(), List.of(new Metadata.Text(format.toString())));
        print.setAttachments(print.attachments().with(Attachments.FORMAT, text));
    }

    /** Returns what stands for a conversion in the format, and adds its number if it has one. */
    private String convert(Printf.Specifier specifier, List<Value> numbers) {
        String conversion = specifier.text();
        char letter = specifier.letter();
        int argument = specifier.argument();
        if (argument >= texts.length) {
            throw new InputException("printf has no argument for '" + conversion + "'");
        }
        Value value = call.operand(argument);
        Type type = value.type();
        if (conversion.equals("%s") && type instanceof PointerType) {
            return texts[argument].replace("%", "%%");
        } else if (conversion.equals("%c")
                && value instanceof IntConstant code
                && code.unsigned() > 0
                && code.unsigned() <= Byte.MAX_VALUE) {
            return Character.toString((int) code.unsigned()).replace("%", "%%");
        }
        boolean fits = type.holdsFloats()
                ? "fFeEgGaA".indexOf(letter) >= 0
                : type.holdsIntegers() && "diouxXp".indexOf(letter) >= 0;
        if (!fits || type.lanes() > MOST_LANES || type.scalarBits() > Long.SIZE || conversion.contains("*")) {
            throw new InputException("in a shader, printf cannot print " + type + " as '" + conversion
                    + "'; it prints numbers, vectors of up to four, and literals as plain '%s' or '%c'");
        }
        Value number = type.lanes() == 1 && type.isVector() ? builder.extract(value, 0) : value;
        numbers.add(type.holdsFloats() ? real(number) : integer(number, letter == 'd' || letter == 'i'));
        return conversion;
    }

    private Value integer(Value value, boolean isSigned) {
        Type type = builder.types()
                .withScalar(value.type(), value.type().scalarBits() > Integer.SIZE ? IntType.I64 : IntType.I32);
        return isSigned && !value.type().holdsBools()
                ? builder.sextOrTrunc(value, type)
                : builder.zextOrTrunc(value, type);
    }

    /** Undoes C's promotion of a float, so that printing one needs no doubles of the device. */
    private Value real(Value stated) {
        Value value = stated instanceof Instruction promotion && promotion.opcode() == Opcode.FP_EXT
                ? promotion.operand(0)
                : stated;
        if (value.type().scalar() != FloatType.DOUBLE) {
            return builder.cast(Opcode.FP_EXT, value, builder.types().withScalar(value.type(), FloatType.FLOAT));
        } else if (value instanceof FloatConstant constant) {
            double number = Double.longBitsToDouble(constant.bits());
            return Double.compare((float) number, number) == 0 ? Constant.real(FloatType.FLOAT, number) : value;
        }
        return value;
    }
}
