package dev.spirula.reflect.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.reflect.VulkanRequirement;
import dev.spirula.spirv.Version;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the Vulkan specification asks of a device for each version, capability and extension of SPIR-V. A row of {@code
 * vulkan.txt} is a capability or an extension, and then its alternatives.
 */
final class VulkanTable {
    private static final String ANY_DEVICE = "VK_VERSION_1_0";
    private static final Map<String, List<String>> ROWS = load();

    private VulkanTable() {}

    /** Omits what every device has. A requirement in {@code exact} replaces any other with the same cause. */
    static List<VulkanRequirement> requirements(
            Version version, List<String> capabilities, List<String> extensions, List<VulkanRequirement> exact) {
        List<VulkanRequirement> all = new ArrayList<>();
        all.add(new Requirement("SPIR-V " + version, alternatives(version)));
        for (List<String> causes : List.of(capabilities, extensions)) {
            causes.forEach(cause -> all.add(new Requirement(cause, ROWS.getOrDefault(cause, List.of()))));
        }
        Set<String> replaced = exact.stream().map(VulkanRequirement::cause).collect(Collectors.toSet());
        all.removeIf(requirement -> requirement.anyOf().contains(ANY_DEVICE) || replaced.contains(requirement.cause()));
        all.addAll(exact);
        return List.copyOf(all);
    }

    private static List<String> alternatives(Version version) {
        return switch (version) {
            case V1_0 -> List.of(ANY_DEVICE);
            case V1_1, V1_2, V1_3 -> List.of("VK_VERSION_1_1");
            case V1_4 -> List.of("VK_VERSION_1_2", "VK_KHR_spirv_1_4");
            case V1_5 -> List.of("VK_VERSION_1_2");
            case V1_6 -> List.of("VK_VERSION_1_3");
        };
    }

    private static Map<String, List<String>> load() {
        Map<String, List<String>> rows = new HashMap<>();
        try (InputStream table = Objects.requireNonNull(VulkanTable.class.getResourceAsStream("vulkan.txt"))) {
            new String(table.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> List.of(line.split(" ")))
                    .forEach(row -> rows.put(row.getFirst(), row.subList(1, row.size())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Map.copyOf(rows);
    }
}
