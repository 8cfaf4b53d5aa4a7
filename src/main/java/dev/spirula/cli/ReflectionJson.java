package dev.spirula.cli;

import com.google.gson.stream.JsonWriter;
import dev.spirula.reflect.ArgumentPlace;
import dev.spirula.reflect.Binding;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.ImplicitArgument;
import dev.spirula.reflect.KernelArgument;
import dev.spirula.reflect.PrintfFormat;
import dev.spirula.reflect.PushConstants;
import dev.spirula.reflect.Reflection;
import dev.spirula.reflect.SpecializationConstant;
import dev.spirula.reflect.StageVariable;
import dev.spirula.reflect.VulkanRequirement;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;

/** Writes a reflection in the format of docs/reflection.md. Only this class uses Gson, so other runs never load it. */
public final class ReflectionJson {
    /** Rises only if a key is removed or changes its meaning. */
    private static final int FORMAT = 1;

    @FunctionalInterface
    private interface Writing<T> {
        void write(T item) throws IOException;
    }

    private final JsonWriter json;

    private ReflectionJson(JsonWriter json) {
        this.json = json;
    }

    public static String write(Reflection module) {
        StringWriter text = new StringWriter();
        try (JsonWriter json = new JsonWriter(text)) {
            json.setIndent("  ");
            new ReflectionJson(json).module(module);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text + "\n";
    }

    private void module(Reflection module) throws IOException {
        json.beginObject();
        json.name("format").value(FORMAT);
        json.name("version").value(module.version());
        array("capabilities", module.capabilities(), json::value);
        array("extensions", module.extensions(), json::value);
        objects("vulkanRequirements", module.vulkanRequirements(), this::requirement);
        objects("entryPoints", module.entryPoints(), this::entryPoint);
        objects("bindings", module.bindings(), this::binding);
        objects("pushConstants", module.pushConstants(), this::pushConstants);
        objects("specializationConstants", module.specializationConstants(), this::constant);
        objects("printfFormats", module.printfFormats(), this::printfFormat);
        json.endObject();
    }

    private void requirement(VulkanRequirement requirement) throws IOException {
        json.name("cause").value(requirement.cause());
        array("anyOf", requirement.anyOf(), json::value);
    }

    private void entryPoint(EntryPoint entry) throws IOException {
        json.name("name").value(entry.name());
        json.name("stage").value(spell(entry.stage()));
        array("workGroupSize", entry.workGroupSize(), size -> json.value(unsigned(size)));
        array("waveSize", entry.waveSize(), size -> json.value(unsigned(size)));
        objects("arguments", entry.arguments(), this::argument);
        objects("implicitArguments", entry.implicitArguments(), this::implicitArgument);
        objects("inputs", entry.inputs(), this::stageVariable);
        objects("outputs", entry.outputs(), this::stageVariable);
    }

    private void argument(KernelArgument argument) throws IOException {
        json.name("name").value(argument.name());
        json.name("kind").value(spell(argument.kind()));
        json.name("type").value(argument.type());
        json.name("size").value(argument.size());
        if (argument.placement().isPresent()) {
            placement(argument.placement().get());
        }
    }

    private void implicitArgument(ImplicitArgument implicit) throws IOException {
        json.name("kind").value(spell(implicit.kind()));
        placement(implicit.placement());
        if (implicit.argument().isPresent()) {
            json.name("argument").value(implicit.argument().getAsInt());
        }
        json.name("data").value(implicit.data());
    }

    private void placement(ArgumentPlace placement) throws IOException {
        json.name("placement").beginObject();
        json.name("kind").value(spell(placement.kind()));
        if (placement.descriptor().isPresent()) {
            json.name("descriptor").value(spell(placement.descriptor().get()));
        }
        json.name("set").value(unsigned(placement.set()));
        json.name("binding").value(unsigned(placement.binding()));
        json.name("offset").value(placement.offset());
        json.name("size").value(placement.size());
        array("specializationIds", placement.specializationIds(), id -> json.value(unsigned(id)));
        json.endObject();
    }

    private void printfFormat(PrintfFormat format) throws IOException {
        json.name("id").value(unsigned(format.id()));
        json.name("text").value(format.text());
        array("argumentSizes", format.argumentSizes(), size -> json.value(unsigned(size)));
    }

    private void stageVariable(StageVariable variable) throws IOException {
        json.name("name").value(variable.name());
        json.name("type").value(variable.type());
        if (variable.location().isPresent()) {
            json.name("location").value(unsigned(variable.location().getAsInt()));
        }
        if (variable.builtIn().isPresent()) {
            json.name("builtIn").value(variable.builtIn().get());
        }
    }

    private void binding(Binding binding) throws IOException {
        json.name("name").value(binding.name());
        json.name("set").value(unsigned(binding.set()));
        json.name("number").value(unsigned(binding.number()));
        json.name("kind").value(spell(binding.kind()));
        json.name("count").value(unsigned(binding.count()));
        json.name("writable").value(binding.writable());
    }

    private void pushConstants(PushConstants block) throws IOException {
        json.name("name").value(block.name());
        json.name("size").value(block.size());
        objects("members", block.members(), this::member);
    }

    private void member(PushConstants.Member member) throws IOException {
        json.name("type").value(member.type());
        json.name("offset").value(member.offset());
        json.name("size").value(member.size());
    }

    /** The default is a string, because many readers of JSON round numbers to 53 bits. */
    private void constant(SpecializationConstant constant) throws IOException {
        json.name("id").value(unsigned(constant.id()));
        json.name("type").value(constant.type());
        json.name("defaultBits").value("0x" + Long.toHexString(constant.defaultBits()));
    }

    private static long unsigned(int word) {
        return Integer.toUnsignedLong(word);
    }

    private static String spell(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private <T> void objects(String key, List<T> items, Writing<T> members) throws IOException {
        array(key, items, item -> {
            json.beginObject();
            members.write(item);
            json.endObject();
        });
    }

    private <T> void array(String key, List<T> items, Writing<T> element) throws IOException {
        json.name(key).beginArray();
        for (T item : items) {
            element.write(item);
        }
        json.endArray();
    }
}
