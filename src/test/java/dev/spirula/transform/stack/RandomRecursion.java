package dev.spirula.transform.stack;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Writes random functions that call each other until their fuel runs out. Each mixes all that it can see into a hash:
 * values of many types from before its calls, its own memory, and that of its callers.
 */
final class RandomRecursion {
    private static final int FUNCTIONS = 3;
    private static final List<String> TYPES =
            List.of("i1", "i8", "i24", "i32", "i64", "<2 x i16>", "{ i1, i32 }", "[2 x i32]");

    private record Typed(String type, String name) {
        @Override
        public String toString() {
            return type + " " + name;
        }
    }

    /** After its fuel, a pointer and the hash, a function takes values of {@code extras}. */
    private record Header(String name, String result, List<String> extras) {}

    private final Random random;
    private final List<Header> headers = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    /** The values that dominate the next instruction. Each pointer leads to a word that has been written. */
    private final List<Typed> visible = new ArrayList<>();

    private String hash = "";
    private String block = "";
    private int names;

    private RandomRecursion(long seed) {
        this.random = new Random(seed);
    }

    /** The functions, and {@code i32 @name(i32)}, which calls two of them. */
    static String program(String name, long seed) {
        RandomRecursion writer = new RandomRecursion(seed);
        for (int i = 0; i < FUNCTIONS; i++) {
            String result = writer.random.nextBoolean() ? "i32" : writer.pick(TYPES);
            List<String> extras =
                    Stream.generate(() -> writer.pick(TYPES)).limit(i).toList();
            writer.headers.add(new Header("@" + name + "." + i, result, extras));
        }
        writer.headers.forEach(writer::function);
        writer.open("i32 @" + name + "(i32 %hash)");
        writer.allocate();
        writer.mix(writer.call(writer.headers.getFirst(), "3"));
        writer.mix(writer.call(writer.headers.getLast(), "2"));
        writer.mix(writer.visible.getFirst());
        return writer.text + "  ret i32 " + writer.hash + "\n}\n";
    }

    private void function(Header header) {
        List<Typed> parameters = new ArrayList<>(List.of(new Typed("ptr", "%memory"), new Typed("i32", "%hash")));
        header.extras().forEach(type -> parameters.add(new Typed(type, "%v" + names++)));
        open(header.result() + " " + header.name() + "(i32 %fuel, " + joined(parameters) + ")");
        visible.addAll(parameters);
        line("br i1 " + value("icmp eq i32 %fuel, 0") + ", label %leaf, label %body");
        enter("leaf");
        parameters.forEach(this::mix);
        line("ret " + make(header.result()));
        enter("body");
        hash = "%hash";
        line("%less = sub i32 %fuel, 1");
        statements(random.nextInt(7), 2);
        Header callee = pick(headers);
        if (callee.result().equals(header.result())) {
            line("ret " + call(callee, "%less"));
        } else {
            List.copyOf(visible).forEach(this::mix);
            line("ret " + make(header.result()));
        }
        text.append("}\n");
    }

    private void statements(int count, int depth) {
        for (int i = 0; i < count; i++) {
            switch (random.nextInt(depth == 0 ? 7 : 9)) {
                case 0 -> visible.add(make(pick(TYPES)));
                case 1, 2 -> mix(pick(visible));
                case 3 -> allocate();
                case 4 -> line("store i32 " + hash + ", " + pointer());
                case 5, 6 -> visible.add(call(pick(headers), "%less"));
                case 7 -> choice(depth - 1);
                default -> loop(depth - 1);
            }
        }
    }

    private void allocate() {
        int alignment = 4 << random.nextInt(5);
        String count = random.nextInt(3) > 0 ? "2" : value("add i32 2, " + value("and i32 " + hash + ", 7"));
        String memory = value("alloca i32, i32 " + count + ", align " + alignment);
        String last = value("getelementptr i32, ptr " + memory + ", i32 " + value("sub i32 " + count + ", 1"));
        line("store i32 " + hash + ", ptr " + last);
        visible.add(new Typed("ptr", last));
    }

    private void choice(int depth) {
        String label = "if" + names++;
        String before = "[ " + hash + ", %" + block + " ]";
        line("br i1 " + make("i1").name() + ", label %" + label + ", label %" + label + ".end");
        enter(label);
        scope(depth);
        String after = "[ " + hash + ", %" + block + " ]";
        line("br label %" + label + ".end");
        enter(label + ".end");
        hash = value("phi i32 " + before + ", " + after);
    }

    private void loop(int depth) {
        String label = "loop" + names++;
        line("br label %" + label);
        String from = block;
        enter(label);
        line("%%%1$s.first = phi i1 [ true, %%%2$s ], [ false, %%%1$s.latch ]".formatted(label, from));
        hash = value("phi i32 [ %1$s, %%%2$s ], [ %%%3$s.hash, %%%3$s.latch ]".formatted(hash, from, label));
        String saved = random.nextBoolean() ? value("call ptr @llvm.stacksave.p0()") : null;
        scope(depth);
        if (saved != null) {
            line("call void @llvm.stackrestore.p0(ptr " + saved + ")");
        }
        line("br label %" + label + ".latch");
        enter(label + ".latch");
        line("%" + label + ".hash = add i32 " + hash + ", 1");
        hash = "%" + label + ".hash";
        line("br i1 %%%1$s.first, label %%%1$s, label %%%1$s.end".formatted(label));
        enter(label + ".end");
    }

    private void scope(int depth) {
        int outer = visible.size();
        statements(1 + random.nextInt(3), depth);
        while (visible.size() > outer) {
            mix(visible.removeLast());
        }
    }

    private Typed call(Header callee, String fuel) {
        List<Typed> arguments = new ArrayList<>(List.of(new Typed("i32", fuel), pointer(), new Typed("i32", hash)));
        callee.extras().forEach(type -> arguments.add(make(type)));
        return new Typed(
                callee.result(),
                value("call " + callee.result() + " " + callee.name() + "(" + joined(arguments) + ")"));
    }

    private Typed pointer() {
        return pick(visible.stream().filter(each -> each.type().equals("ptr")).toList());
    }

    /** A value that depends on the hash. */
    private Typed make(String type) {
        String word = "i32 " + value("lshr i32 " + hash + ", " + random.nextInt(12));
        return new Typed(
                type,
                value(
                        switch (type) {
                            case "i32" -> "add " + word + ", 1";
                            case "i64" -> "sext " + word + " to i64";
                            case "<2 x i16>" -> "bitcast " + word + " to " + type;
                            case "{ i1, i32 }" -> "insertvalue " + type + " { i1 true, i32 0 }, " + word + ", 1";
                            case "[2 x i32]" -> "insertvalue " + type + " [i32 5, i32 0], " + word + ", 1";
                            default -> "trunc " + word + " to " + type;
                        }));
    }

    private void mix(Typed seen) {
        String word = value(
                switch (seen.type()) {
                    case "ptr" -> "load i32, " + seen;
                    case "i32", "<2 x i16>" -> "bitcast " + seen + " to i32";
                    case "i64" -> "trunc i64 " + value("lshr " + seen + ", 9") + " to i32";
                    case "{ i1, i32 }" ->
                        "select i1 " + value("extractvalue " + seen + ", 0") + ", i32 "
                                + value("extractvalue " + seen + ", 1") + ", i32 0";
                    case "[2 x i32]" ->
                        "add i32 " + value("extractvalue " + seen + ", 0") + ", "
                                + value("extractvalue " + seen + ", 1");
                    default -> "zext " + seen + " to i32";
                });
        hash = value("add i32 " + value("mul i32 " + hash + ", 1000003") + ", " + word);
    }

    private void open(String signature) {
        text.append("define internal ").append(signature).append(" {\n");
        enter("entry");
        visible.clear();
        hash = "%hash";
    }

    private void enter(String label) {
        text.append(label).append(":\n");
        block = label;
    }

    private String value(String operation) {
        String name = "%v" + names++;
        line(name + " = " + operation);
        return name;
    }

    private void line(String instruction) {
        text.append("  ").append(instruction).append('\n');
    }

    private static String joined(List<Typed> values) {
        return String.join(", ", values.stream().map(Typed::toString).toList());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
