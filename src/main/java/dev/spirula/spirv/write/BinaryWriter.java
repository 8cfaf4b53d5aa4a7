package dev.spirula.spirv.write;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes a linked module as a little-endian SPIR-V file. */
public final class BinaryWriter {
    private BinaryWriter() {}

    public static byte[] write(int[] module) {
        byte[] bytes = new byte[module.length * Integer.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(module);
        return bytes;
    }
}
