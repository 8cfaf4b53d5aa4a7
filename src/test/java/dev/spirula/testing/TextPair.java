package dev.spirula.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A case from a file of them: {@code === name}, the input, {@code ---}, and what is expected. */
public record TextPair(String name, String input, String expected) {
    /** Whatever stands before the first case is a comment. */
    public static List<TextPair> readAll(Path file) throws IOException {
        List<String> sections = List.of(Files.readString(file).split("(?m)^=== ", -1));
        List<TextPair> pairs = new ArrayList<>();
        for (String section : sections.subList(1, sections.size())) {
            String[] nameAndRest = section.split("\n", 2);
            String[] halves = nameAndRest[1].split("(?m)^---\n", 2);
            pairs.add(new TextPair(nameAndRest[0], halves[0], halves[1].strip()));
        }
        return pairs;
    }

    @Override
    public String toString() {
        return name;
    }
}
