package dev.spirula;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.spirula.diagnostic.Spelling;
import dev.spirula.spirv.module.FunctionCode;
import dev.spirula.spirv.module.SpirvModule;
import org.junit.jupiter.api.Test;

/** Holds the shape that docs/architecture.md describes: data moves one way, and nothing is global. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(Spirula.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void packagesUseOnlyThoseBeneathThem() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .withOptionalLayers(true)
                .ensureAllClassesAreContainedInArchitecture()
                .layer("concurrent")
                .definedBy("dev.spirula.concurrent..")
                .layer("diagnostic")
                .definedBy("dev.spirula.diagnostic..")
                .layer("spirv")
                .definedBy("dev.spirula.spirv..")
                .layer("ir")
                .definedBy("dev.spirula.ir..")
                .layer("read")
                .definedBy("dev.spirula.read..")
                .layer("target")
                .definedBy("dev.spirula.target..")
                .layer("transform")
                .definedBy("dev.spirula.transform..")
                .layer("lower")
                .definedBy("dev.spirula.lower..")
                .layer("reflect")
                .definedBy("dev.spirula.reflect")
                .layer("scan")
                .definedBy("dev.spirula.reflect.scan")
                .layer("api")
                .definedBy("dev.spirula")
                .layer("cli")
                .definedBy("dev.spirula.cli..")
                .whereLayer("concurrent")
                .mayNotAccessAnyLayer()
                .whereLayer("diagnostic")
                .mayOnlyAccessLayers("concurrent")
                .whereLayer("spirv")
                .mayOnlyAccessLayers("concurrent", "diagnostic")
                .whereLayer("ir")
                .mayOnlyAccessLayers("concurrent", "diagnostic")
                .whereLayer("read")
                .mayOnlyAccessLayers("concurrent", "diagnostic", "ir")
                .whereLayer("target")
                .mayOnlyAccessLayers("concurrent", "diagnostic", "ir", "spirv")
                .whereLayer("transform")
                .mayOnlyAccessLayers("concurrent", "diagnostic", "ir", "target", "spirv")
                .whereLayer("lower")
                .mayOnlyAccessLayers("concurrent", "diagnostic", "ir", "target", "spirv")
                .whereLayer("reflect")
                .mayNotAccessAnyLayer()
                .whereLayer("scan")
                .mayOnlyAccessLayers("reflect", "spirv")
                .whereLayer("cli")
                .mayOnlyAccessLayers("concurrent", "api", "reflect")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                // The command suggests names in the compiler's words, and that is not worth a place in the API.
                .ignoreDependency(alwaysTrue(), equivalentTo(Spelling.class))
                .check(PRODUCT);
    }

    /** A transform may ask the target's environment what it allows, in SPIR-V's terms, but it leaves only IR. */
    @Test
    void transformsEmitNoSpirv() {
        noClasses()
                .that()
                .resideInAPackage("dev.spirula.transform..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(SpirvModule.class, FunctionCode.class)
                .check(PRODUCT);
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
