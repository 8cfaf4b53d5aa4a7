package dev.spirula.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.IrModule;
import dev.spirula.read.text.TextSource;
import dev.spirula.target.Target;
import dev.spirula.target.TargetOptions;
import dev.spirula.transform.Property;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each check that {@code --verify-each} makes finds a module that lacks its property. */
class PropertyChecksTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ORDERED_BLOCKS          |                                          | ret void dead:
            NO_ALIASES              | @a = alias void (ptr), ptr @f            |
            AGREEING_CALLS          |                                          | call void @f(i32 0)
            NO_VARIADIC_DEFINITIONS | define void @v(...) { ret void }         |
            RESOLVED_BUILTINS       | declare i32 @_Z3clzj(i32)                | call i32 @_Z3clzj(i32 1)
            NO_CALLED_ENTRY_POINTS  | define spir_kernel void @k() { ret void }| call spir_kernel void @k()
            NO_CONSTANT_EXPRESSIONS |                                          | store i64 ptrtoint (ptr @f to i64), ptr %p
            PLACED_VARIABLES        | @g = global i32 0                        |
            FIXED_ALLOCAS           |                                          | %n = load i32, ptr %p alloca i8, i32 %n
            NO_RECURSION            |                                          | call void @f(ptr %p)
            NO_TRAPS                |                                          | call void @llvm.trap()
            NATIVE_ATOMICS          |                                          | atomicrmw nand ptr %p, i32 1 seq_cst
            NATIVE_INTRINSICS       |                                          | call i32 @llvm.bswap(i32 1)
            LEGAL_VECTORS           |                                          | load <7 x i32>, ptr %p
            ROUND_WIDTHS            |                                          | load i24, ptr %p
            LEGAL_TYPES             |                                          | load i128, ptr %p
            LEGAL_USES              |                                          | load i1, ptr %p
            LOGICAL_POINTERS        |                                          | load ptr, ptr %p
            STRUCTURED              |                                          | switch i32 0, label %next [] next:
            """)
    void aFaultIsFound(Property property, @Nullable String globals, @Nullable String body) {
        assertThat(holds(property, "", "")).isTrue();
        assertThat(holds(property, Objects.toString(globals, ""), Objects.toString(body, "")))
                .isFalse();
    }

    @Test
    void aLongSwitchIsFound() {
        StringBuilder cases = new StringBuilder();
        for (int i = 0; i < 1 << 14; i++) {
            cases.append(" i32 ").append(i).append(", label %next");
        }
        assertThat(holds(Property.SHORT_SWITCHES, "", "switch i32 0, label %next [" + cases + "] next:"))
                .isFalse();
    }

    private static boolean holds(Property property, String globals, String body) {
        String text =
                "target triple = \"spirv64\"\n" + globals + "\ndefine void @f(ptr %p) {\n" + body + "\nret void\n}";
        IrModule module =
                new TextSource("faulty.ll", text.getBytes(UTF_8)).read(TargetOptions.DEFAULTS, Workers.SERIAL);
        return new PropertyChecks(module, Target.decide(module, TargetOptions.DEFAULTS)).holds(property);
    }
}
