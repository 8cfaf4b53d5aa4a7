package dev.spirula.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.spirula.reflect.Binding;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.KernelArgument;
import dev.spirula.reflect.PushConstants;
import dev.spirula.reflect.Reflection;
import dev.spirula.reflect.SpecializationConstant;
import dev.spirula.reflect.StageVariable;
import dev.spirula.reflect.VulkanRequirement;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Writes a reflection in the format of docs/reflection.md. Only this class uses Gson, so other runs never load it. */
final class ReflectionJson {
    /** Rises only if a key is removed or changes its meaning. */
    private static final int FORMAT = 1;

    private ReflectionJson() {}

    static String write(Reflection module) {
        JsonObject json = new JsonObject();
        json.addProperty("format", FORMAT);
        json.addProperty("version", module.version());
        json.add("capabilities", array(module.capabilities(), JsonPrimitive::new));
        json.add("extensions", array(module.extensions(), JsonPrimitive::new));
        json.add("vulkanRequirements", array(module.vulkanRequirements(), ReflectionJson::requirement));
        json.add("entryPoints", array(module.entryPoints(), ReflectionJson::entryPoint));
        json.add("bindings", array(module.bindings(), ReflectionJson::binding));
        json.add("pushConstants", array(module.pushConstants(), ReflectionJson::pushConstants));
        json.add("specializationConstants", array(module.specializationConstants(), ReflectionJson::constant));
        Gson gson = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
        return gson.toJson(json) + "\n";
    }

    private static JsonObject requirement(VulkanRequirement requirement) {
        JsonObject json = new JsonObject();
        json.addProperty("cause", requirement.cause());
        json.add("anyOf", array(requirement.anyOf(), JsonPrimitive::new));
        return json;
    }

    private static JsonObject entryPoint(EntryPoint entry) {
        JsonObject json = new JsonObject();
        json.addProperty("name", entry.name());
        json.addProperty("stage", spell(entry.stage()));
        json.add("workGroupSize", array(entry.workGroupSize(), ReflectionJson::unsigned));
        json.add("waveSize", array(entry.waveSize(), ReflectionJson::unsigned));
        json.add("arguments", array(entry.arguments(), ReflectionJson::argument));
        json.add("inputs", array(entry.inputs(), ReflectionJson::stageVariable));
        json.add("outputs", array(entry.outputs(), ReflectionJson::stageVariable));
        return json;
    }

    private static JsonObject argument(KernelArgument argument) {
        JsonObject json = new JsonObject();
        json.addProperty("name", argument.name());
        json.addProperty("kind", spell(argument.kind()));
        json.addProperty("type", argument.type());
        json.addProperty("size", argument.size());
        return json;
    }

    private static JsonObject stageVariable(StageVariable variable) {
        JsonObject json = new JsonObject();
        json.addProperty("name", variable.name());
        json.addProperty("type", variable.type());
        variable.location().ifPresent(location -> json.add("location", unsigned(location)));
        variable.builtIn().ifPresent(builtIn -> json.addProperty("builtIn", builtIn));
        return json;
    }

    private static JsonObject binding(Binding binding) {
        JsonObject json = new JsonObject();
        json.addProperty("name", binding.name());
        json.add("set", unsigned(binding.set()));
        json.add("number", unsigned(binding.number()));
        json.addProperty("kind", spell(binding.kind()));
        json.add("count", unsigned(binding.count()));
        json.addProperty("writable", binding.writable());
        return json;
    }

    private static JsonObject pushConstants(PushConstants block) {
        JsonObject json = new JsonObject();
        json.addProperty("name", block.name());
        json.addProperty("size", block.size());
        json.add("members", array(block.members(), ReflectionJson::member));
        return json;
    }

    private static JsonObject member(PushConstants.Member member) {
        JsonObject json = new JsonObject();
        json.addProperty("type", member.type());
        json.addProperty("offset", member.offset());
        json.addProperty("size", member.size());
        return json;
    }

    /** The default is a string, because many readers of JSON round numbers to 53 bits. */
    private static JsonObject constant(SpecializationConstant constant) {
        JsonObject json = new JsonObject();
        json.add("id", unsigned(constant.id()));
        json.addProperty("type", constant.type());
        json.addProperty("defaultBits", "0x" + Long.toHexString(constant.defaultBits()));
        return json;
    }

    private static JsonPrimitive unsigned(int word) {
        return new JsonPrimitive(Integer.toUnsignedLong(word));
    }

    private static String spell(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static <T> JsonArray array(List<T> items, Function<T, JsonElement> element) {
        JsonArray array = new JsonArray();
        items.forEach(item -> array.add(element.apply(item)));
        return array;
    }
}
