package dev.spirula.link;

import static dev.spirula.link.Programs.KERNEL;
import static dev.spirula.link.Programs.bitcode;
import static dev.spirula.link.Programs.link;
import static dev.spirula.link.Programs.run;
import static dev.spirula.link.Programs.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spirula.Input;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkingTest {
    private static final Input MAIN = text("main.ll", "declare i32 @result()\n" + KERNEL);

    @ParameterizedTest
    @CsvSource({
        "weak, external, 2",
        "external, weak, 1",
        "weak, weak_odr, 1",
        "linkonce, weak, 2",
        "weak, linkonce_odr, 1",
        "available_externally, linkonce_odr, 2",
        "internal, weak, 2"
    })
    void theStrongerDefinitionWinsOrElseTheEarlier(String first, String second, int winner) {
        String definition = "define %s i32 @result() { ret i32 %d }";
        Input later = Input.of("b.bc", bitcode(definition.formatted(second, 2)));
        assertThat(run(List.of(MAIN, text("a.ll", definition.formatted(first, 1)), later)))
                .isEqualTo(winner);
    }

    @Test
    void theLargerCommonVariableWinsWithTheGreaterAlignment() {
        String listing = link(List.of(
                        text("a.ll", "@c = common addrspace(1) global [3 x i32] zeroinitializer, align 64"),
                        text("b.ll", "@c = common addrspace(1) global [77 x i32] zeroinitializer, align 4")))
                .assembly();
        assertThat(listing).containsPattern("OpConstant \\S+ 77").contains("Alignment 64");
    }

    @ParameterizedTest
    @CsvSource({"any, 11", "largest, 22"})
    void aComdatsMembersComeFromOneInput(String selection, int expected) {
        String copy = """
                $table = comdat %s
                @table = weak addrspace(1) global [%d x i32] %s, comdat
                define i32 @extra() comdat($table) { ret i32 %d }
                """;
        Input user = text("user.ll", KERNEL + """
                @table = external addrspace(1) global i32
                declare i32 @extra()
                define i32 @result() {
                  %first = load i32, ptr addrspace(1) @table
                  %extra = call i32 @extra()
                  %sum = add i32 %first, %extra
                  ret i32 %sum
                }
                """);
        Input small = text("a.ll", copy.formatted(selection, 1, "[i32 1]", 10));
        Input large = Input.of("b.bc", bitcode(copy.formatted(selection, 2, "[i32 2, i32 0]", 20)));
        assertThat(run(List.of(user, small, large))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "any        | samesize   | i32 1 | is 'samesize' here, but 'any' in a.ll:3",
                "samesize   | samesize   | i64 1 | must have the same size here as in a.ll:3",
                "exactmatch | exactmatch | i32 2 | must have the same contents here as in a.ll:3"
            })
    void comdatsThatDisagreeAreRefused(String first, String second, String contents, String message) {
        String copy = "$v = comdat %s\n@v = weak addrspace(1) global %s, comdat";
        assertThatThrownBy(() -> link(List.of(
                        text("a.ll", copy.formatted(first, "i32 1")), text("b.ll", copy.formatted(second, contents)))))
                .hasMessageStartingWith("b.ll:3:1: error: the comdat 'v' " + message);
    }

    @Test
    void constructorsRunOnceAndInTheOrderOfTheInputs() {
        String part = """
                $shared = comdat any
                @shared = linkonce_odr addrspace(1) global i32 0, comdat
                @llvm.global_ctors = appending addrspace(1) global [2 x { i32, ptr, ptr addrspace(1) }] [
                  { i32, ptr, ptr addrspace(1) } { i32 5, ptr @own.N, ptr addrspace(1) null },
                  { i32, ptr, ptr addrspace(1) } { i32 5, ptr @once.N, ptr addrspace(1) @shared }]
                define internal void @own.N() { ret void }
                define internal void @once.N() comdat($shared) { ret void }
                """;
        String listing = link(List.of(text("a.ll", part.replace(".N", "_a")), text("b.ll", part.replace(".N", "_b"))))
                .assemblyWithNames();
        assertThat(listing.lines().filter(line -> line.contains("OpFunctionCall")))
                .map(line -> line.substring(line.lastIndexOf('%')))
                .containsExactly("%own_a", "%once_a", "%own_b");
    }

    @Test
    void aBodyThatIsNotReachedIsNotRead() {
        Input library = text("library.ll", """
                define i32 @result() { ret i32 7 }
                define void @broken() { nonsense }
                """);
        assertThat(run(List.of(MAIN, library))).isEqualTo(7);
    }

    @Test
    void withoutAnEntryPointExportsAndImportsStay() {
        String listing = link(List.of(
                        text("a.ll", "declare void @b()\ndefine void @a() { call void @b() ret void }"),
                        text("b.ll", "declare void @c()\ndefine hidden void @b() { call void @c() ret void }")))
                .assembly();
        assertThat(listing).contains("\"a\" Export", "\"c\" Import").doesNotContain("\"b\" Import", "\"b\" Export");
    }

    @Test
    void aLateErrorNamesItsOwnFile() {
        String faulty = "declare i32 @missing()\ndefine i32 @result() {\n  %x = call i32 @missing()\n  ret i32 %x\n}";
        Input padding = Input.of("padding.bc", bitcode("define void @unused() { ret void }"));
        assertThatThrownBy(() -> link(List.of(MAIN, padding, text("faulty.ll", faulty))))
                .hasMessageStartingWith("faulty.ll:4:3: error: '@missing' is not defined in any input");
        assertThatThrownBy(() -> link(List.of(MAIN, Input.of("faulty.bc", bitcode(faulty)), padding)))
                .hasMessageStartingWith("faulty.bc")
                .hasMessageContainingAll("in function 'result'", "call i32 @missing()");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "define i32 @result() { ret i32 %x }           | b.ll:2:32: error:",
                "define i32 @result() { ret i32 ? }            | b.ll:2:32: error: unexpected",
                "define i32 @result() {                        | b.ll:2:22: error: this '{' is never closed",
                "target datalayout = \"e-p:32:32\"             | b.ll: error: this input was compiled for pointers of 32",
                "define spir_kernel void @test() { ret void }  | b.ll:2:1: error: '@test' is defined twice: here, and in main.ll:3",
                "define internal spir_kernel void @test() { ret void } | b.ll:2:1: error: '@test' is defined twice"
            })
    void aFaultInALaterInputIsLocated(String ir, String message) {
        assertThatThrownBy(() -> link(List.of(MAIN, text("b.ll", ir)))).hasMessageStartingWith(message);
    }

    @Test
    void aWholeProgramExportsItsVariablesButNoLiteral() {
        String listing = link(List.of(MAIN, text("a.ll", """
                        @counter = addrspace(1) global i32 0
                        @literal = linkonce_odr addrspace(1) constant i32 3
                        define i32 @result() {
                          store i32 1, ptr addrspace(1) @counter
                          %x = load i32, ptr addrspace(1) @literal
                          ret i32 %x
                        }
                        """))).assembly();
        assertThat(listing.lines().filter(line -> line.contains("LinkageAttributes")))
                .singleElement()
                .asString()
                .contains("\"counter\" Export");
    }

    @Test
    void aVariadicFunctionOfAnotherAbiIsRefused() {
        Input host = Input.of("host.ll", """
                target triple = "x86_64-unknown-linux-gnu"
                define i32 @result(...) {
                  %list = alloca [24 x i8]
                  call void @llvm.va_start.p0(ptr %list)
                  ret i32 0
                }
                """.getBytes(UTF_8));
        assertThatThrownBy(() -> link(List.of(MAIN, host)))
                .hasMessageStartingWith("host.ll:2:1: error: this variadic function was compiled for 'x86_64");
    }

    @Test
    void layoutsMayDifferOnlyInTypesThatAreNotUsed() {
        String host = """
                target datalayout = "e-m:e-i64:64-i128:128-n8:16:32:64-S128"
                target triple = "x86_64-unknown-linux-gnu"
                define i32 @result() {
                  %pair = alloca { i8, TYPE }
                  ret i32 3
                }
                """;
        assertThat(run(List.of(Input.of("host.ll", host.replace("TYPE", "i64").getBytes(UTF_8)), MAIN)))
                .isEqualTo(3);
        assertThatThrownBy(() -> link(
                        List.of(Input.of("host.ll", host.replace("TYPE", "i128").getBytes(UTF_8)), MAIN)))
                .hasMessageStartingWith("host.ll:4:3: error: this input's data layout arranges { i8, i128 }");
    }
}
