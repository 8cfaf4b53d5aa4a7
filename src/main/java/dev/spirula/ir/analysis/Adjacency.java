package dev.spirula.ir.analysis;

import java.util.Arrays;

/** A list of ints for each node of a graph, all in one array. */
public final class Adjacency {
    /** The list of node {@code n} runs from {@code starts[n]} to {@code starts[n + 1]}. */
    private final int[] starts;

    private final int[] items;

    Adjacency(int[] starts, int[] items) {
        this.starts = starts;
        this.items = items;
    }

    /** Appends each {@code items[i]} to the list of node {@code owners[i]}, or skips it if that is negative. */
    public static Adjacency grouped(int nodes, int[] owners, int[] items) {
        int[] starts = new int[nodes + 1];
        for (int owner : owners) {
            if (owner >= 0) {
                starts[owner]++;
            }
        }
        for (int node = 0; node < nodes; node++) {
            starts[node + 1] += starts[node];
        }
        // Each start now marks the end of its list. Filling the lists backwards moves it to the beginning.
        int[] grouped = new int[starts[nodes]];
        for (int i = owners.length - 1; i >= 0; i--) {
            if (owners[i] >= 0) {
                grouped[--starts[owners[i]]] = items[i];
            }
        }
        return new Adjacency(starts, grouped);
    }

    Adjacency reversed() {
        int nodes = starts.length - 1;
        int[] sources = new int[items.length];
        for (int node = 0; node < nodes; node++) {
            Arrays.fill(sources, starts[node], starts[node + 1], node);
        }
        return grouped(nodes, items, sources);
    }

    public int count(int node) {
        return starts[node + 1] - starts[node];
    }

    /** An index of {@code item} in the list of {@code node}, which must be sorted and contain the item. */
    int find(int node, int item) {
        return Arrays.binarySearch(items, starts[node], starts[node + 1], item) - starts[node];
    }

    public int get(int node, int index) {
        return items[starts[node] + index];
    }
}
