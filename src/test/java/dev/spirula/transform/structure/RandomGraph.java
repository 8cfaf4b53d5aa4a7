package dev.spirula.transform.structure;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/**
 * A function {@code i32 (i32)} with random edges, which returns a hash of the path that it takes and of values from blocks
 * that dominate others. Every cycle passes a test of the fuel.
 */
final class RandomGraph {
    private static final int FUEL = 40;

    private final Random random;
    private final int size;
    private final boolean withTokens;
    private final List<List<Integer>> successors = new ArrayList<>();
    private final List<List<Integer>> predecessors = new ArrayList<>();
    private final List<BitSet> dominators = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    private RandomGraph(long seed, boolean withTokens) {
        this.withTokens = withTokens;
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        size = 3 + random.nextInt(30);
        for (int block = 0; block < size; block++) {
            predecessors.add(new ArrayList<>());
        }
        int reach = 1 + random.nextInt(8);
        double backShare = random.nextInt(4) * 0.15;
        for (int block = 0; block < size; block++) {
            successors.add(pickSuccessors(block, reach, backShare));
            for (int successor : successors.get(block)) {
                predecessors.get(successor).add(block);
            }
        }
        for (int block = 0; block < size; block++) {
            dominators.add(dominatorsOf(block));
        }
    }

    /** Tokens change no result. They go to calls of {@code @wave}, more freely than LLVM allows. */
    static String function(String name, long seed, boolean withTokens) {
        RandomGraph graph = new RandomGraph(seed, withTokens);
        for (int block = 0; block < graph.size; block++) {
            graph.write(block);
        }
        return "define internal i32 @%s(i32 %%seed) {\n%s}\n".formatted(name, graph.text);
    }

    /** The first successor is always further on, and is taken when the fuel has run out. */
    private List<Integer> pickSuccessors(int block, int reach, double backShare) {
        boolean returns = block == size - 1 || (block > 1 && random.nextInt(12) == 0);
        int count = returns ? 0 : List.of(1, 2, 2, 2, 2, 3, 5).get(random.nextInt(7));
        List<Integer> targets = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            boolean back = i > 0 && block > 0 && random.nextDouble() < backShare;
            int forward = Math.min(size - 1, block + 1 + random.nextInt(i == 0 ? 1 + reach / 4 : reach));
            targets.add(back ? Math.max(1, block - random.nextInt(2 * reach)) : forward);
        }
        return targets;
    }

    /** By the definition: the blocks without which {@code block} cannot be reached. */
    private BitSet dominatorsOf(int block) {
        BitSet found = new BitSet();
        for (int avoided = 0; avoided < size; avoided++) {
            BitSet reached = new BitSet();
            visit(0, avoided, reached);
            found.set(avoided, !reached.get(block));
        }
        return found;
    }

    private void visit(int block, int avoided, BitSet reached) {
        if (block != avoided && !reached.get(block)) {
            reached.set(block);
            successors.get(block).forEach(successor -> visit(successor, avoided, reached));
        }
    }

    private void write(int block) {
        int[] above = dominators.get(block).stream().toArray();
        int other = above[random.nextInt(above.length)];
        String body = """
                b#:
                  %%hash# = %s
                  %%fuel# = %s
                  %%left# = sub i32 %%fuel#, 1
                  %%marked# = add i32 %%hash#, #
                  %%odd# = trunc i32 %%marked# to i1
                  %%old# = select i1 %%odd%d, i32 %%marked%d, i32 %%seed
                  %%spread# = mul i32 %%marked#, 16777619
                  %%mixed# = add i32 %%spread#, %%old#
                  %%high# = lshr i32 %%mixed#, 13
                  %%next# = xor i32 %%mixed#, %%high#
                  %%going# = icmp sgt i32 %%left#, 0
                  %%dice# = urem i32 %%high#, %d
                  %%way# = select i1 %%going#, i32 %%dice#, i32 0
                  %s
                """.formatted(
                        incoming(block, "next", "%seed"),
                        incoming(block, "left", Integer.toString(FUEL)),
                        other,
                        other,
                        Math.max(1, successors.get(block).size()),
                        tokens(block, other) + terminator(successors.get(block)));
        text.append(body.replace("#", Integer.toString(block)));
    }

    private String tokens(int block, int dominator) {
        if (!withTokens) {
            return "";
        }
        String use = "call void @wave() [ \"convergencectrl\"(token %%token%d) ]\n".formatted(dominator);
        return "%token# = call token @llvm.experimental.convergence.anchor()\n" + (block % 4 == 0 ? use : "");
    }

    private String incoming(int block, String name, String initial) {
        StringJoiner phi = new StringJoiner(", ", "phi i32 ", "").setEmptyValue("add i32 0, " + initial);
        for (int from : predecessors.get(block)) {
            phi.add("[ %%%s%d, %%b%d ]".formatted(name, from, from));
        }
        return phi.toString();
    }

    private static String terminator(List<Integer> targets) {
        if (targets.size() > 2) {
            StringBuilder cases = new StringBuilder("switch i32 %way#, label %b" + targets.getFirst() + " [");
            for (int i = 1; i < targets.size(); i++) {
                cases.append(" i32 %d, label %%b%d".formatted(i, targets.get(i)));
            }
            return cases + " ]";
        }
        return switch (targets.size()) {
            case 0 -> "ret i32 %next#";
            case 1 -> "br label %b" + targets.getFirst();
            default ->
                "%%test# = icmp eq i32 %%way#, 0\n  br i1 %%test#, label %%b%d, label %%b%d"
                        .formatted(targets.getFirst(), targets.getLast());
        };
    }
}
