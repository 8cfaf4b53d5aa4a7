package dev.spirula.spirv.generator;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Stream;

/** An instruction or an enumerant as the grammar's JSON describes it. */
record Entry(JsonObject json) {
    static List<Entry> listOf(JsonObject owner, String member) {
        return elements(owner, member)
                .map(element -> new Entry(element.getAsJsonObject()))
                .toList();
    }

    int number() {
        return Long.decode(text(isInstruction() ? "opcode" : "value")).intValue();
    }

    /** The name and then its aliases, without the prefix of core instructions. */
    List<String> names() {
        return Stream.concat(Stream.of(text(isInstruction() ? "opname" : "enumerant")), texts("aliases"))
                .map(name -> isInstruction() ? name.replaceFirst("^Op(?=[A-Z])", "") : name)
                .toList();
    }

    Stream<String> extensions() {
        return texts("extensions");
    }

    /** The line of a table, in the form that {@code dev.spirula.spirv.grammar.Row} reads. */
    String row() {
        return String.join(
                ";",
                number() + " " + String.join(" ", names()),
                versions(),
                texts("capabilities").collect(joining(" ")),
                extensions().collect(joining(" ")),
                operands());
    }

    private String versions() {
        String first = json.has("version") ? text("version") : "1.0";
        return (first.equals("None") ? "" : first) + (json.has("lastVersion") ? " " + text("lastVersion") : "");
    }

    private String operands() {
        return listOf(json, isInstruction() ? "operands" : "parameters").stream()
                .map(operand ->
                        operand.text("kind") + (operand.json.has("quantifier") ? operand.text("quantifier") : ""))
                .collect(joining(" "));
    }

    private boolean isInstruction() {
        return json.has("opcode");
    }

    String text(String member) {
        return json.get(member).getAsString();
    }

    private Stream<String> texts(String member) {
        return elements(json, member).map(JsonElement::getAsString);
    }

    private static Stream<JsonElement> elements(JsonObject owner, String member) {
        return owner.has(member) ? owner.getAsJsonArray(member).asList().stream() : Stream.empty();
    }
}
