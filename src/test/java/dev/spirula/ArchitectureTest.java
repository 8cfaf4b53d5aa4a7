package dev.spirula;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.spirula.ir.mangling.MangledName;
import dev.spirula.spirv.module.FunctionCode;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the shape that docs/architecture.md describes: data moves one way, and nothing is global. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(Spirula.class.getProtectionDomain().getCodeSource().getLocation());
    private static final String ROOT = "dev.spirula";
    private static final Path SOURCES = Path.of("src/main/java/dev/spirula");
    private static final Pattern MAY_USE = Pattern.compile("(?s)<p>May use (.*?)\\*/");
    private static final Pattern NAME = Pattern.compile("\\{@code ([a-z.*]+)}");
    private static final List<String> OPEN_TO_ALL = List.of("concurrent", "diagnostic");
    private static final int MOST_FILES = 26;

    static Stream<Path> packages() throws IOException {
        try (Stream<Path> folders = Files.walk(SOURCES)) {
            return folders.filter(Files::isDirectory).skip(1).toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("packages")
    void aPackageIsSmallAndUsesOnlyWhatItsCommentAllows(Path folder) throws IOException {
        String own = SOURCES.relativize(folder).toString().replace('/', '.');
        Matcher sentence = MAY_USE.matcher(Files.readString(folder.resolve("package-info.java")));
        assertThat(sentence.find()).as("%s says what it may use", own).isTrue();
        List<String> allowed = new ArrayList<>(OPEN_TO_ALL);
        allowed.add(own);
        NAME.matcher(sentence.group(1)).results().forEach(name -> allowed.add(name.group(1)));
        allowed.replaceAll(name -> name.equals(ROOT) ? ROOT : ROOT + "." + name.replace(".*", ".."));

        noClasses()
                .that()
                .resideInAPackage(ROOT + "." + own)
                .should()
                .dependOnClassesThat(
                        resideInAPackage(ROOT + "..").and(resideOutsideOfPackages(allowed.toArray(new String[0]))))
                .check(PRODUCT);
        assertThat(folder.toFile().list((parent, name) -> name.endsWith(".java")))
                .hasSizeLessThanOrEqualTo(MOST_FILES);
    }

    @Test
    void dataMovesOneWay() {
        slices().matching(ROOT + ".(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    /** A transform may ask the target's environment what it allows, in SPIR-V's terms, but it leaves only IR. */
    @Test
    void onlyTheLoweringWritesSpirv() {
        noClasses()
                .that()
                .resideInAnyPackage("..transform..", "..source..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(SpirvModule.class, FunctionCode.class)
                .check(PRODUCT);
    }

    @Test
    void onlyTheSourcePackagesKnowNamesAndConventions() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..source..", "..pipeline..", "..ir.mangling..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(MangledName.class)
                .orShould()
                .callMethod(Target.class, "followsHlsl")
                .check(PRODUCT);
    }

    @Test
    void thePointerStepsDoNotAskWhatRunsTheOutput() {
        noClasses()
                .that()
                .resideInAnyPackage("..transform.logical..", "..transform.physical..", "..transform.legalize..")
                .should()
                .callMethod(Target.class, "runsOnVulkan")
                .check(PRODUCT);
    }

    @Test
    void noClassNameOccursTwice() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.contains("-")))
                .doesNotHaveDuplicates();
    }

    @Test
    void staticFieldsAreFinal() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .check(PRODUCT);
    }
}
