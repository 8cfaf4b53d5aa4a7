package dev.spirula.read.bitcode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Location;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.read.text.TextSource;
import dev.spirula.testing.Tools;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BitcodeSourceTest {
    @ParameterizedTest
    @MethodSource("dev.spirula.read.bitcode.Samples#names")
    void readsWhatTheTextReaderDoes(String sample) {
        IrModule text = Samples.readAndVerify(new TextSource(sample, Samples.text(sample)), Workers.SERIAL);
        SameIr.assertSame(text, read(Samples.bitcode(sample)));
    }

    @Test
    void looksInsideAWrapper() {
        byte[] bare = Samples.bitcode("llvm16");
        int offset = 24;
        ByteBuffer wrapped = ByteBuffer.allocate(offset + bare.length + 3).order(ByteOrder.LITTLE_ENDIAN);
        wrapped.putInt(0x0B17C0DE).putInt(0).putInt(offset).putInt(bare.length).put(offset, bare);
        assertThat(BitcodeSource.recognizes(wrapped.array())).isTrue();
        SameIr.assertSame(read(bare), read(wrapped.array()));
    }

    @Test
    void takesItsLayoutFromTheChooser() {
        byte[] bitcode = Tools.llvmAs("target triple = \"spir\"\ntarget datalayout = \"e\"");
        DataLayout chosen = DataLayout.parse("p:32:32");
        IrModule module = new BitcodeSource("a.bc", bitcode)
                .read(
                        (triple, layout) -> {
                            assertThat(List.of(triple, layout)).isEqualTo(List.of("spir", "e"));
                            return chosen;
                        },
                        Workers.SERIAL);
        assertThat(module.layout()).isEqualTo(chosen);
    }

    @Test
    void locatesInstructionsAndGlobalsAfterTheModuleHasChanged() {
        BitcodeSource source = new BitcodeSource("a.bc", Tools.llvmAs("""
                @table = global i32 0
                define i32 @twice(i32 %n) {
                  %sum = add i32 %n, %n
                  ret i32 %sum
                }
                """));
        IrModule module = Samples.readAndVerify(source, Workers.SERIAL);
        Function twice = module.functions().getFirst();
        int sum = twice.entry().takeInstructions().getFirst().position();
        assertThat(source.locate(sum)).isEqualTo(location("in function 'twice'", "%sum = add i32 %n, %n"));
        assertThat(source.locate(twice.position())).isEqualTo(location("in function 'twice'", ""));
        assertThat(source.locate(module.variables().getFirst().position()))
                .isEqualTo(location("in variable 'table'", ""));
        assertThat(source.locate(40)).isEqualTo(location("at byte 5", ""));
        assertThat(source.locate(InputException.NO_POSITION)).isEqualTo(Location.ofFile("a.bc"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            define void @f() personality ptr null { ret void p: %e = landingpad i8 catch ptr null unreachable } | in function 'f' | no exceptions
            define void @f() { %v = alloca <vscale x 1 x i8> ret void }       | in function 'f' | no scalable vectors
            define void @f(ptr %p) { %v = load i5000, ptr %p ret void }       | in function 'f' | 1 to 4096 bits
            declare void @f(x86_amx)                                          | in function 'f' | another target
            @v = external global <5000 x i8>                                  | in variable 'v' | 1 to 4096 elements
            @f = ifunc void (), ptr @g define ptr @g() { ret ptr null }       | in function 'f' | resolved at load time
            """)
    void refusesWhatTheIrCannotHold(String text, String context, String reason) {
        BitcodeSource source = new BitcodeSource("a.bc", Tools.llvmAs(text, "--disable-verify"));
        InputException refusal =
                catchThrowableOfType(InputException.class, () -> Samples.readAndVerify(source, Workers.SERIAL));
        assertThat(refusal).hasMessageContaining(reason);
        assertThat(source.locate(refusal.position()).context()).isEqualTo(context);
    }

    @Test
    void showsACallThatTheVerifierRefuses() {
        String text = """
            declare <2 x i8> @llvm.vector.deinterleave2.v4i8(<4 x i8>, i8)
            define void @f(<4 x i8> %x) {
              %halves = call <2 x i8> @llvm.vector.deinterleave2.v4i8(<4 x i8> %x, i8 0)
              ret void
            }
            """;
        BitcodeSource source = new BitcodeSource("a.bc", Tools.llvmAs(text, "--disable-verify"));
        InputException refusal =
                catchThrowableOfType(InputException.class, () -> Samples.readAndVerify(source, Workers.SERIAL));
        assertThat(source.locate(refusal.position()).excerpt()).startsWith("%halves = call <2 x i8>");
    }

    @Test
    void refusesAConstantThatSharingMakesEnormous() {
        assertThat(catchThrowableOfType(InputException.class, () -> read(Samples.bitcode("doubling"))))
                .hasMessage("a constant expression has more than 5000 operations");
    }

    @Test
    void refusesTypedPointers() {
        InputException refusal = catchThrowableOfType(InputException.class, () -> read(Samples.bitcode("llvm14")));
        assertThat(refusal).hasMessageContaining("typed pointers are from before LLVM 15");
    }

    private static IrModule read(byte[] bitcode) {
        try (Workers workers = new Workers(3)) {
            return Samples.readAndVerify(new BitcodeSource("a.bc", bitcode), workers);
        }
    }

    private static Location location(String context, String excerpt) {
        return new Location("a.bc", 0, 0, context, excerpt);
    }
}
