package dev.spirula.target;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The choices that only modules for Vulkan have.
 *
 * @param relaxed the guarantees that the driver need not give
 * @param shifts in the order in which they were given
 * @param passesAddresses whether a kernel gets its buffers as device addresses, and not as descriptors
 * @param countsDeclared whether the resources that are never accessed take implicit bindings too
 */
public record ShaderOptions(
        Set<FloatGuarantee> relaxed, List<Shift> shifts, boolean passesAddresses, boolean countsDeclared) {
    static final ShaderOptions DEFAULTS = new ShaderOptions(Set.of(), List.of(), false, false);

    /**
     * What is added to the stated bindings of one class.
     *
     * @param set null for all sets
     */
    public record Shift(
            RegisterClass registers, int amount, @Nullable Integer set) {}

    public ShaderOptions withRelaxed(List<String> items) {
        Set<FloatGuarantee> all = new HashSet<>();
        for (String item : items) {
            all.addAll(item.equals("all") ? List.of(FloatGuarantee.values()) : List.of(guaranteeNamed(item)));
        }
        return new ShaderOptions(Set.copyOf(all), shifts, passesAddresses, countsDeclared);
    }

    private static FloatGuarantee guaranteeNamed(String item) {
        for (FloatGuarantee guarantee : FloatGuarantee.values()) {
            if (guarantee.toString().equals(item)) {
                return guarantee;
            }
        }
        throw new IllegalArgumentException("'" + item
                + "' cannot be relaxed; the choices are special-values, subnormals, rounding, accuracy and all");
    }

    public ShaderOptions withShift(char letter, int amount, @Nullable Integer set) {
        if (amount < 0 || (set != null && set < 0)) {
            throw new IllegalArgumentException("a shift and its descriptor set cannot be negative");
        }
        List<Shift> all = new ArrayList<>(shifts);
        all.add(new Shift(RegisterClass.named(letter), amount, set));
        return new ShaderOptions(relaxed, List.copyOf(all), passesAddresses, countsDeclared);
    }

    public ShaderOptions withAddresses() {
        return new ShaderOptions(relaxed, shifts, true, countsDeclared);
    }

    public ShaderOptions withImplicitBindings(String order) {
        if (!order.equals("used") && !order.equals("declared")) {
            throw new IllegalArgumentException("--implicit-bindings takes used or declared, not '" + order + "'");
        }
        return new ShaderOptions(relaxed, shifts, passesAddresses, order.equals("declared"));
    }

    /** A kernel has no registers to shift, and leaves subnormals to the device, as it does under OpenCL. */
    ShaderOptions forKernels() {
        Set<FloatGuarantee> all = EnumSet.of(FloatGuarantee.SUBNORMALS);
        all.addAll(relaxed);
        return new ShaderOptions(all, List.of(), passesAddresses, false);
    }

    /** The last shift that applies. */
    public int shiftOf(RegisterClass registers, int set) {
        for (Shift shift : shifts.reversed()) {
            Integer only = shift.set();
            if (shift.registers() == registers && (only == null || only == set)) {
                return shift.amount();
            }
        }
        return 0;
    }
}
