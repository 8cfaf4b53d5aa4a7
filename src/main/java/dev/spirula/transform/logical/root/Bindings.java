package dev.spirula.transform.logical.root;

import dev.spirula.diagnostic.Warnings;
import dev.spirula.target.ShaderOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Gives a binding number to each resource that is accessed, and to the buffer of each counter that is. If the options
 * say so, the other resources take numbers too. */
public final class Bindings {
    /** The numbers that are taken in each set. */
    private final Map<Integer, Set<Integer>> taken = new HashMap<>();

    private final Map<Resource, Integer> numbers = new IdentityHashMap<>();

    public Bindings(List<Root> roots, ShaderOptions options, Warnings warnings) {
        Set<Resource> resources = new LinkedHashSet<>();
        for (Root root : roots) {
            if (root.resource != null
                    && (root.shape != null || (options.countsDeclared() && root.resource.counted == null))) {
                resources.add(root.resource);
                resources.add(Objects.requireNonNullElse(root.resource.counted, root.resource));
            }
        }
        List<Resource> implicit = new ArrayList<>();
        for (Resource resource : resources) {
            if (resource.isImplicit) {
                implicit.add(resource);
            } else {
                assign(resource, shifted(resource, options));
            }
        }
        implicit.sort((first, second) -> Integer.compareUnsigned(first.number, second.number));
        if (options.countsDeclared()) {
            // DXC makes a counter at its first use, which is after all declarations.
            implicit.sort(Comparator.comparing(resource -> resource.counted != null));
            assignLowestFree(implicit, MissingResources.before(roots, warnings));
        } else {
            assignLowestFree(implicit, Map.of());
        }
    }

    /** As in DXC, a counter has no register, and so no shift. */
    private static int shifted(Resource resource, ShaderOptions options) {
        return resource.number
                + (resource.counted == null ? options.shiftOf(resource.registerClass(), resource.set) : 0);
    }

    /** Implicit bindings with the same order number are views of one resource, and share a binding number.
     * {@code skips} says how many free numbers to pass over before a resource.
     */
    private void assignLowestFree(List<Resource> ordered, Map<Resource, Integer> skips) {
        Map<Integer, Resource> latestInSet = new HashMap<>();
        for (Resource resource : ordered) {
            Resource latest = latestInSet.put(resource.set, resource);
            int number = latest == null ? 0 : numberOf(latest);
            boolean isView = latest != null && latest.number == resource.number;
            if (!isView) {
                number = freeFrom(number, resource);
                for (int skip = skips.getOrDefault(resource, 0); skip > 0; skip--) {
                    number = freeFrom(number + 1, resource);
                }
            }
            assign(resource, number);
        }
    }

    private int freeFrom(int first, Resource resource) {
        int number = first;
        while (takenIn(resource).contains(number)) {
            number++;
        }
        return number;
    }

    private void assign(Resource resource, int number) {
        numbers.put(resource, number);
        takenIn(resource).add(number);
    }

    private Set<Integer> takenIn(Resource resource) {
        return taken.computeIfAbsent(resource.set, set -> new HashSet<>());
    }

    public int numberOf(Resource resource) {
        return Objects.requireNonNull(numbers.get(resource));
    }
}
