package dev.spirula.transform.legalize;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.spirula.testing.Batch;
import dev.spirula.testing.Batch.Sample;
import dev.spirula.testing.Shape;
import dev.spirula.testing.Tools;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random aggregates, as values and in memory. LLVM's {@code opt} says where their leaves must be. */
@Execution(ExecutionMode.CONCURRENT)
class AggregatesTest {
    private static final int TYPES = 10;
    private static final int LARGE = 70;
    private static final Pattern FOLDED_OFFSET = Pattern.compile("ret i64 (\\d+)");
    private static final List<Shape> LEAVES = List.of(
            Shape.BOOL,
            Shape.integer(8),
            Shape.integer(16),
            Shape.integer(24),
            Shape.integer(32),
            Shape.integer(64),
            Shape.integer(72),
            Shape.BOOL.times(11),
            Shape.integer(32).times(3),
            Shape.integer(16).times(5),
            Shape.integer(12).times(2));

    /** A type, one constant of it, and one of its leaves, with its path and its value in the constant. */
    private record Tree(String type, String constant, List<Integer> path, Shape leaf, BigInteger value) {
        String indices(String prefix) {
            return path.stream().map(index -> ", " + prefix + index).reduce("", String::concat);
        }

        Tree inside(String outerType, String outerConstant, int index) {
            List<Integer> longer = new ArrayList<>(path);
            longer.addFirst(index);
            return new Tree(outerType, outerConstant, longer, leaf, value);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"e-i64:64-v24:32-v96:128", "e-i16:32-i64:32-v96:32", "e-i32:16-i128:128-a:64"})
    void keepLlvmsLayout(String layout) {
        String statement = "target datalayout = \"" + layout + "\"\n";
        Batch batch = new Batch(layout.hashCode());
        batch.declare(statement);
        List<Tree> trees = new ArrayList<>();
        for (int i = 0; i < TYPES; i++) {
            Tree tree = aggregate(2, batch.random());
            trees.add(i % 5 == 0 ? array(tree, LARGE, batch.random()) : tree);
        }
        List<Integer> offsets = offsets(statement, trees);
        for (int i = 0; i < TYPES; i++) {
            addInitializer(batch, trees.get(i), offsets.get(i), "@table" + i);
            addRoundTrips(batch, trees.get(i), offsets.get(i), "@pass" + i);
        }
        batch.run();
    }

    private static List<Integer> offsets(String layout, List<Tree> trees) {
        StringBuilder text = new StringBuilder(layout);
        for (int i = 0; i < trees.size(); i++) {
            text.append("""
                    define i64 @offset%d() {
                      %%leaf = getelementptr %s, ptr null, i32 0%s
                      %%offset = ptrtoint ptr %%leaf to i64
                      ret i64 %%offset
                    }
                    """.formatted(i, trees.get(i).type(), trees.get(i).indices("i32 ")));
        }
        Matcher folded = FOLDED_OFFSET.matcher(Tools.opt(text.toString(), "-passes=instsimplify"));
        return folded.results().map(match -> Integer.parseInt(match.group(1))).toList();
    }

    private static void addInitializer(Batch batch, Tree tree, int offset, String name) {
        batch.declare("%s = internal addrspace(2) constant %s %s".formatted(name, tree.type(), tree.constant()));
        String code = """
                %%leaf = getelementptr i8, ptr addrspace(2) %s, i32 %%a
                %%result = load %s, ptr addrspace(2) %%leaf, align 1
                """.formatted(name, tree.leaf());
        BigInteger at = BigInteger.valueOf(offset);
        batch.add(code, tree.leaf(), List.of(Shape.integer(32)), random -> new Sample(tree.value(), at));
    }

    /** A leaf goes into memory by one route and comes out by another. */
    private static void addRoundTrips(Batch batch, Tree tree, int offset, String name) {
        batch.declare("define internal spir_func %2$s %1$s(%2$s %%x) { ret %2$s %%x }".formatted(name, tree.type()));
        String asValue = """
                %%slot = alloca %1$s
                %%filled = insertvalue %1$s zeroinitializer, %2$s %%a%3$s
                %%chosen = select i1 %%b, %1$s %%filled, %1$s %4$s
                %%passed = call spir_func %1$s %5$s(%1$s %%chosen)
                store %1$s %%passed, ptr %%slot
                %%leaf = getelementptr i8, ptr %%slot, i32 %6$d
                %%result = load %2$s, ptr %%leaf, align 1
                """.formatted(tree.type(), tree.leaf(), tree.indices(""), tree.constant(), name, offset);
        String byAddress =
                """
                %%slot = alloca %1$s
                store %1$s zeroinitializer, ptr %%slot
                %%leaf = getelementptr %1$s, ptr %%slot, i32 0%5$s
                store %2$s %%a, ptr %%leaf, align 1
                br i1 %%b, label %%read, label %%join
                read:
                  %%loaded = load %1$s, ptr %%slot
                  br label %%join
                join:
                  %%chosen = phi %1$s [%%loaded, %%read], [%4$s, %%entry]
                  %%frozen = freeze %1$s %%chosen
                  %%result = extractvalue %1$s %%frozen%3$s
                """.formatted(tree.type(), tree.leaf(), tree.indices(""), tree.constant(), tree.indices("i32 "));
        for (String code : List.of(asValue, byAddress)) {
            batch.add(code, tree.leaf(), List.of(tree.leaf(), Shape.BOOL), random -> {
                BigInteger value = tree.leaf().sample(random);
                return random.nextBoolean() ? new Sample(value, value, ONE) : new Sample(tree.value(), value, ZERO);
            });
        }
    }

    private static Tree member(int depth, Random random) {
        if (depth > 0 && random.nextBoolean()) {
            return aggregate(depth, random);
        }
        Shape leaf = LEAVES.get(random.nextInt(LEAVES.size()));
        BigInteger value = leaf.sample(random);
        return new Tree(leaf.toString(), leaf.literal(value), List.of(), leaf, value);
    }

    private static Tree aggregate(int depth, Random random) {
        int length = random.nextInt(1, 5);
        Tree followed = member(depth - 1, random);
        if (random.nextInt(3) == 0) {
            return array(followed, length, random);
        }
        boolean packed = random.nextInt(4) == 0;
        StringJoiner type = new StringJoiner(", ", packed ? "<{ " : "{ ", packed ? " }>" : " }");
        StringJoiner constant = new StringJoiner(", ", packed ? "<{ " : "{ ", packed ? " }>" : " }");
        int index = random.nextInt(length);
        for (int i = 0; i < length; i++) {
            Tree member = i == index ? followed : member(depth - 1, random);
            boolean empty = i != index && random.nextInt(4) == 0;
            String memberType = empty ? "[0 x " + member.type() + "]" : member.type();
            type.add(memberType);
            constant.add(memberType + " " + (empty ? "zeroinitializer" : member.constant()));
        }
        return followed.inside(type.toString(), constant.toString(), index);
    }

    private static Tree array(Tree element, int length, Random random) {
        int index = random.nextInt(length);
        StringJoiner constant = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < length; i++) {
            constant.add(element.type() + " " + (i == index ? element.constant() : "zeroinitializer"));
        }
        return element.inside("[" + length + " x " + element.type() + "]", constant.toString(), index);
    }
}
