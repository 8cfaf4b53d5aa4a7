package dev.spirula.cli;

import com.google.gson.stream.JsonWriter;
import dev.spirula.reflect.ArgumentPlace;
import dev.spirula.reflect.ArrayDimension;
import dev.spirula.reflect.Binding;
import dev.spirula.reflect.BlockLayout;
import dev.spirula.reflect.BlockMember;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.ImageDescription;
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
import java.util.Optional;
import java.util.OptionalInt;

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
        objects("pointees", module.pointees(), this::layout);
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
        array(
                "workGroupSizeIds",
                entry.workGroupSizeIds(),
                id -> json.value(id.isPresent() ? Long.valueOf(unsigned(id.getAsInt())) : null));
        objects("modes", entry.modes(), this::mode);
        array("waveSize", entry.waveSize(), size -> json.value(unsigned(size)));
        objects("arguments", entry.arguments(), this::argument);
        objects("implicitArguments", entry.implicitArguments(), this::implicitArgument);
        objects("inputs", entry.inputs(), this::stageVariable);
        objects("outputs", entry.outputs(), this::stageVariable);
    }

    private void mode(EntryPoint.Mode mode) throws IOException {
        json.name("name").value(mode.name());
        array("operands", mode.operands(), operand -> json.value(unsigned(operand)));
    }

    private void argument(KernelArgument argument) throws IOException {
        json.name("name").value(argument.name());
        json.name("kind").value(spell(argument.kind()));
        json.name("type").value(argument.type());
        json.name("size").value(argument.size());
        optional("placement", argument.placement(), this::placement);
    }

    private void implicitArgument(ImplicitArgument implicit) throws IOException {
        json.name("kind").value(spell(implicit.kind()));
        optional("placement", Optional.of(implicit.placement()), this::placement);
        optional("argument", implicit.argument());
        json.name("data").value(implicit.data());
    }

    private void placement(ArgumentPlace placement) throws IOException {

        json.name("kind").value(spell(placement.kind()));
        if (placement.descriptor().isPresent()) {
            json.name("descriptor").value(spell(placement.descriptor().get()));
        }
        json.name("set").value(unsigned(placement.set()));
        json.name("binding").value(unsigned(placement.binding()));
        json.name("offset").value(placement.offset());
        json.name("size").value(placement.size());
        array("specializationIds", placement.specializationIds(), id -> json.value(unsigned(id)));
    }

    private void printfFormat(PrintfFormat format) throws IOException {
        json.name("id").value(unsigned(format.id()));
        json.name("text").value(format.text());
        array("argumentSizes", format.argumentSizes(), size -> json.value(unsigned(size)));
    }

    private void stageVariable(StageVariable variable) throws IOException {
        json.name("name").value(variable.name());
        json.name("type").value(variable.type());
        json.name("signed").value(variable.signed());
        optional("location", variable.location());
        if (variable.builtIn().isPresent()) {
            json.name("builtIn").value(variable.builtIn().get());
        }
        json.name("locationCount").value(variable.locationCount());
        json.name("component").value(unsigned(variable.component()));
        json.name("index").value(unsigned(variable.index()));
        json.name("vulkanFormat").value(variable.vulkanFormat());
        array("qualifiers", variable.qualifiers(), json::value);
        json.name("semantic").value(variable.semantic());
        objects("members", variable.members(), this::stageVariable);
    }

    private void binding(Binding binding) throws IOException {
        json.name("name").value(binding.name());
        json.name("set").value(unsigned(binding.set()));
        json.name("number").value(unsigned(binding.number()));
        json.name("kind").value(spell(binding.kind()));
        json.name("count").value(unsigned(binding.count()));
        json.name("writable").value(binding.writable());
        json.name("readable").value(binding.readable());
        objects("dimensions", binding.dimensions(), this::dimension);
        objects("usedBy", binding.usedBy(), this::user);
        optional("image", binding.image(), this::image);
        optional("block", binding.block(), this::layout);
        optional("inputAttachmentIndex", binding.inputAttachmentIndex());
        optional("counter", binding.counter());
    }

    /** It takes both to tell an entry point, since those of different stages may share a name. */
    private void user(EntryPoint entry) throws IOException {
        json.name("name").value(entry.name());
        json.name("stage").value(spell(entry.stage()));
    }

    private void image(ImageDescription image) throws IOException {
        json.name("dimension").value(image.dimension());
        json.name("arrayed").value(image.arrayed());
        json.name("multisampled").value(image.multisampled());
        json.name("depth").value(image.depth());
        json.name("format").value(image.format());
        json.name("type").value(image.type());
        json.name("signed").value(image.signed());
    }

    private void dimension(ArrayDimension dimension) throws IOException {
        json.name("length").value(dimension.length());
        json.name("stride").value(dimension.stride());
        optional("specializationId", dimension.specializationId());
    }

    private void layout(BlockLayout layout) throws IOException {
        json.name("name").value(layout.name());
        json.name("size").value(layout.size());
        objects("members", layout.members(), this::member);
    }

    private void pushConstants(PushConstants block) throws IOException {
        json.name("name").value(block.name());
        json.name("typeName").value(block.typeName());
        json.name("offset").value(block.offset());
        json.name("size").value(block.size());
        objects("usedBy", block.usedBy(), this::user);
        objects("members", block.members(), this::member);
    }

    private void member(BlockMember member) throws IOException {
        json.name("name").value(member.name());
        json.name("type").value(member.type());
        json.name("signed").value(member.signed());
        json.name("offset").value(member.offset());
        json.name("size").value(member.size());
        objects("dimensions", member.dimensions(), this::dimension);
        json.name("matrixStride").value(member.matrixStride());
        json.name("rowMajor").value(member.rowMajor());
        optional("structure", member.structure(), this::layout);
        optional("pointee", member.pointee());
    }

    /** The default is a string, because many readers of JSON round numbers to 53 bits. */
    private void constant(SpecializationConstant constant) throws IOException {
        json.name("id").value(unsigned(constant.id()));
        json.name("name").value(constant.name());
        json.name("type").value(constant.type());
        json.name("signed").value(constant.signed());
        json.name("defaultBits").value("0x" + Long.toHexString(constant.defaultBits()));
    }

    private static long unsigned(int word) {
        return Integer.toUnsignedLong(word);
    }

    private static String spell(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private void optional(String key, OptionalInt number) throws IOException {
        if (number.isPresent()) {
            json.name(key).value(unsigned(number.getAsInt()));
        }
    }

    private <T> void optional(String key, Optional<T> item, Writing<T> members) throws IOException {
        if (item.isPresent()) {
            json.name(key).beginObject();
            members.write(item.get());
            json.endObject();
        }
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
