package dev.spirula.transform.logical.root;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.diagnostic.Warnings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * Infers the resources that were declared but are not in the IR, because the front end optimised them away. Clang gives
 * each implicit binding the next order number of the file, so these leave gaps. So does the unused counter of a writable
 * structured buffer, which takes no binding. Each other gap is taken for one resource, in the set of the next one.
 */
final class MissingResources {
    private MissingResources() {}

    /** For each resource with an implicit binding, how many are missing since the one before it. */
    static Map<Resource, Integer> before(List<Root> roots, Warnings warnings) {
        Set<Resource> withCounter = new HashSet<>();
        Map<Long, Root> byOrder = new TreeMap<>();
        for (Root root : roots) {
            Resource resource = root.resource;
            if (resource != null && resource.counted != null) {
                withCounter.add(resource.counted);
            }
            if (resource != null && resource.isImplicit) {
                byOrder.putIfAbsent(Integer.toUnsignedLong(resource.number), root);
            }
        }
        // The calls that bind are in the order of the declarations.
        Map<Root, Integer> counterGapsBefore = new HashMap<>();
        int counterGaps = 0;
        for (Root root : roots) {
            counterGapsBefore.put(root, counterGaps);
            Resource resource = root.resource;
            if (resource != null && resource.mayHaveCounter() && !withCounter.contains(resource)) {
                counterGaps++;
            }
        }
        Map<Resource, Integer> missing = new HashMap<>();
        int present = 0;
        long explained = 0;
        for (Map.Entry<Long, Root> entry : byOrder.entrySet()) {
            Root root = entry.getValue();
            Resource resource = Objects.requireNonNull(root.resource);
            long count = entry.getKey() - present++ - counterGapsBefore.getOrDefault(root, 0) - explained;
            if (count > 0 && resource.counted == null) {
                explained += count;
                if (explained > Limits.GLOBAL_VARIABLES) {
                    throw new InputException(
                            root.position(), "the order of an implicit binding is too high: " + entry.getKey());
                }
                missing.put(resource, (int) count);
                warnings.add(
                        root.position(),
                        "the front end dropped unused resources that were declared before this one, so"
                                + " --implicit-bindings=declared counts one binding for each; clang keeps all but arrays at -O0");
            }
        }
        return missing;
    }
}
