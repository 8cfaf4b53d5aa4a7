package dev.spirula.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Makes a test of every case. {@code -Dcases=REGEX} picks some by their paths. */
@Execution(ExecutionMode.CONCURRENT)
class CasesTest {
    private static final Path FOLDER = Path.of("src/test/resources/cases");

    @TestFactory
    List<DynamicTest> cases() throws IOException {
        Pattern picked = Pattern.compile(System.getProperty("cases", ""));
        try (Stream<Path> files = Files.walk(FOLDER)) {
            List<DynamicTest> tests = files.map(file -> FOLDER.relativize(file).toString())
                    .filter(name -> name.endsWith(".ll") && picked.matcher(name).find())
                    .sorted()
                    .map(name -> DynamicTest.dynamicTest(name, () -> check(name)))
                    .toList();
            assertThat(tests).as("cases that match /%s/", picked).isNotEmpty();
            return tests;
        }
    }

    /** Maven reports a dynamic test by its number, so the failure itself has to name the file. */
    private static void check(String name) throws IOException {
        try {
            new Case(FOLDER.resolve(name)).check();
        } catch (AssertionError e) {
            AssertionError named = new AssertionError(name + ": " + e.getMessage());
            named.setStackTrace(e.getStackTrace());
            throw named;
        }
    }
}
