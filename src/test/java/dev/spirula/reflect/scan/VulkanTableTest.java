package dev.spirula.reflect.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.testing.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The tables of the Vulkan specification's SPIR-V appendix are made from vk.xml, and so is ours. */
class VulkanTableTest {
    private static final Path TABLE = Path.of("src/main/resources/dev/spirula/reflect/scan/vulkan.txt");

    @Test
    void theTableIsWhatTheRegistryGives() throws Exception {
        Document registry = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(Tools.file("share/vulkan/registry/vk.xml").toFile());
        Map<String, Set<String>> rows = new TreeMap<>();
        for (Element capability : elements(registry.getElementsByTagName("spirvcapability"))) {
            // This resolves an alias to the name that reflection gives.
            Enumerant known = Grammar.enumerant("Capability", capability.getAttribute("name"));
            if (known != null) {
                add(rows, known.name(), capability);
            }
        }
        for (Element extension : elements(registry.getElementsByTagName("spirvextension"))) {
            add(rows, extension.getAttribute("name"), extension);
        }
        StringBuilder text =
                new StringBuilder("# Generated from Vulkan's registry by VulkanTableTest, with -Dregenerate=true.\n");
        rows.forEach((cause, anyOf) -> text.append(cause + " " + String.join(" ", anyOf) + "\n"));
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(TABLE, text);
        }
        assertThat(TABLE).hasContent(text.toString());
    }

    private static void add(Map<String, Set<String>> rows, String cause, Element row) {
        for (Element enable : elements(row.getElementsByTagName("enable"))) {
            // A property is either a flag, named by its member, or a mask, of which the value is one bit.
            String property = enable.getAttribute(enable.getAttribute("value").equals("VK_TRUE") ? "member" : "value");
            String alternative = enable.getAttribute("version")
                    + enable.getAttribute("extension")
                    + enable.getAttribute("feature")
                    + property;
            rows.computeIfAbsent(cause, absent -> new LinkedHashSet<>())
                    .add(alternative.replace("VK_API_VERSION", "VK_VERSION"));
        }
    }

    private static List<Element> elements(NodeList nodes) {
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }
}
