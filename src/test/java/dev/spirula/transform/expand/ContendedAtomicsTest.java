package dev.spirula.transform.expand;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Spirula;
import dev.spirula.testing.KernelArgument.Buffer;
import dev.spirula.testing.OpenClDevice;
import dev.spirula.testing.Tools;
import dev.spirula.testing.WorkSize;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Many work-items update neighbouring cells at once. An expansion that loses an update gives another total. */
class ContendedAtomicsTest {
    private static final int CELLS = 4;
    private static final int GROUP = 16;

    /** No multiple of 256, so that no narrow counter ends where it began. */
    private static final int UPDATES_OF_EACH_CELL = 50_001 * GROUP / CELLS;

    @ParameterizedTest(name = "{1} on i{0}")
    @CsvSource({"8, add, 1", "16, sub, -1", "16, uinc_wrap, -1", "32, uinc_wrap, -1", "64, uinc_wrap, -1"})
    void readModifyWrite(int bits, String operation, int operand) {
        String type = "i" + bits;
        assertCounted(
                bits,
                run(type, "atomicrmw %s ptr addrspace(1) %%cell, %s %d monotonic".formatted(operation, type, operand)));
    }

    @ParameterizedTest(name = "i{0}")
    @CsvSource({"8", "16", "64"})
    void compareExchange(int bits) {
        assertCounted(bits, run("i" + bits, """
                br label %retry
                retry:
                %guess = phi T [ 0, %entry ], [ %seen, %retry ]
                %next = add T %guess, 1
                %outcome = cmpxchg ptr addrspace(1) %cell, T %guess, T %next acq_rel monotonic
                %seen = extractvalue { T, i1 } %outcome, 0
                %stored = extractvalue { T, i1 } %outcome, 1
                br i1 %stored, label %done, label %retry
                done:
                """.replace("T", "i" + bits)));
    }

    @Test
    void floatSum() {
        ByteBuffer cells = run("float", "atomicrmw fadd ptr addrspace(1) %cell, float 1.0 seq_cst");
        for (int cell = 0; cell < CELLS; cell++) {
            assertThat(cells.getFloat(cell * Float.BYTES)).isEqualTo((float) UPDATES_OF_EACH_CELL);
        }
    }

    private static void assertCounted(int bits, ByteBuffer cells) {
        long mask = -1L >>> (Long.SIZE - bits);
        for (int cell = 0; cell < CELLS; cell++) {
            assertThat(cells.getLong(cell * bits / Byte.SIZE) & mask).isEqualTo(UPDATES_OF_EACH_CELL & mask);
        }
    }

    /** Each work-item runs {@code update} on the cell that its number picks. */
    private static ByteBuffer run(String type, String update) {
        String text = """
                target triple = "spirv64"
                define spir_kernel void @test(ptr addrspace(1) %%cells) {
                entry:
                  %%id = call i32 @llvm.spv.thread.id.i32(i32 0)
                  %%index = urem i32 %%id, %d
                  %%cell = getelementptr %s, ptr addrspace(1) %%cells, i32 %%index
                  %s
                  ret void
                }
                """.formatted(CELLS, type, update);
        byte[] module = Spirula.of().compile("atomics.ll", text.getBytes(UTF_8)).binary();
        Tools.spirvVal(module);
        byte[] cells = new byte[CELLS * Long.BYTES];
        WorkSize size = WorkSize.of((long) CELLS * UPDATES_OF_EACH_CELL).inGroupsOf(GROUP);
        OpenClDevice.shared().run(module, "test", size, new Buffer(cells));
        return ByteBuffer.wrap(cells).order(ByteOrder.LITTLE_ENDIAN);
    }
}
