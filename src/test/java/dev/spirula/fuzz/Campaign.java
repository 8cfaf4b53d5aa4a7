package dev.spirula.fuzz;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Jazzer's target, and the other steps of {@code scripts/fuzz}, which sets the properties that are read here. */
public final class Campaign {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final List<Class<?>> OUTCOMES =
            List.of(Trial.Accepted.class, Trial.Unjudged.class, Trial.Refused.class, Trial.Finding.class);

    private static final Path FOLDER = Path.of(System.getProperty("fuzz.folder"));
    private static final Format FORMAT =
            Format.valueOf(System.getProperty("fuzz.format").toUpperCase(Locale.ROOT));
    private static final Findings FINDINGS = new Findings(FOLDER.resolve("findings"));
    private static final Recipes RECIPES = new Recipes(FORMAT, readAll(FOLDER.resolve("seeds")));
    private static final Trial TRIAL = new Trial();
    private static final Watchdog WATCHDOG = new Watchdog(PATIENCE, Campaign::giveUp);

    /** One for each of the {@link #OUTCOMES}, in a file, since a hang ends the process and the script starts another. */
    private static final LongBuffer COUNTS = map(FOLDER.resolve("counts"));

    private Campaign() {}

    /** Jazzer calls this for each input. */
    public static void fuzzerTestOneInput(byte[] input) {
        byte[] file = RECIPES.cook(input);
        WATCHDOG.watch(file);
        note(file, TRIAL.run(file));
    }

    /** Takes {@code seed} and any more folders of {@code .ll} files, {@code cook} and an input that Jazzer saved, or {@code report}. */
    public static void main(String[] arguments) throws IOException {
        if (arguments[0].equals("seed")) {
            seed(List.of(arguments).subList(1, arguments.length));
        } else if (arguments[0].equals("cook")) {
            Path input = Path.of(arguments[1]);
            FINDINGS.add(
                    RECIPES.cook(Files.readAllBytes(input)),
                    new Trial.Finding(arguments[1], "the process died; see the log"));
        } else {
            long[] counts = {COUNTS.get(0), COUNTS.get(1), COUNTS.get(2), COUNTS.get(3)};
            System.out.printf(
                    "%d runs: %d accepted and valid, %d accepted and beyond spirv-val, %d refused, %d findings%n",
                    Arrays.stream(counts).sum(), counts[0], counts[1], counts[2], counts[3]);
        }
    }

    /** The corpus gets each seed twice: as a recipe, and as bytes for Jazzer's own mutations. */
    private static void seed(List<String> moreFolders) throws IOException {
        List<String> texts = Seeds.texts();
        for (String folder : moreFolders) {
            texts.addAll(Seeds.textsIn(Path.of(folder)));
        }
        for (String text : texts) {
            String name = "%08x".formatted(text.hashCode());
            Path path = FOLDER.resolve("seeds/" + name);
            byte[] seed = Files.exists(path) ? null : FORMAT.encode(text).orElse(null);
            if (seed != null) {
                Files.write(path, seed);
                Files.write(FOLDER.resolve("corpus/seed-" + name), seed);
                Files.write(FOLDER.resolve("corpus/recipe-" + name), Recipes.of(seed));
            }
        }
    }

    private static void giveUp(byte[] file) {
        note(
                file,
                new Trial.Finding(
                        "hang " + Arrays.hashCode(file), "still running after " + PATIENCE.toSeconds() + " s"));
        Runtime.getRuntime().halt(1);
    }

    private static void note(byte[] file, Trial.Outcome outcome) {
        int index = OUTCOMES.indexOf(outcome.getClass());
        COUNTS.put(index, COUNTS.get(index) + 1);
        if (outcome instanceof Trial.Finding finding) {
            FINDINGS.add(file, finding);
        }
    }

    private static List<byte[]> readAll(Path folder) {
        List<byte[]> contents = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                contents.add(Files.readAllBytes(file));
            }
            return contents;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static LongBuffer map(Path file) {
        try (FileChannel channel = FileChannel.open(file, CREATE, READ, WRITE)) {
            return channel.map(FileChannel.MapMode.READ_WRITE, 0, (long) OUTCOMES.size() * Long.BYTES)
                    .asLongBuffer();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
