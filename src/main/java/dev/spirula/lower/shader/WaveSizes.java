package dev.spirula.lower.shader;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.spirv.Conventions;

/**
 * HLSL's {@code [WaveSize]}. Vulkan takes the size from the pipeline and has no instruction for it, so the module keeps
 * it in a string, from which the reflection tells the host: {@code hlsl.wavesize.main.16,64,32}.
 */
public final class WaveSizes {
    private static final int FIELDS = 3;

    private WaveSizes() {}

    public static void declare(ModuleEmitter module, Function entryPoint) {
        String stated = entryPoint.attributes().function().string("hlsl.wavesize");
        if (stated == null) {
            return;
        } else if (!stated.matches("[1-9]\\d{0,3}(,\\d{1,4}){0,2}")) {
            throw new InputException(
                    "\"hlsl.wavesize\" must be a size, or a least, a greatest and a preferred one; not \"" + stated
                            + '"');
        }
        int[] sizes = new int[FIELDS];
        String[] fields = stated.split(",", FIELDS);
        for (int i = 0; i < fields.length; i++) {
            sizes[i] = Integer.parseInt(fields[i]);
        }
        String range = sizes[0] + "," + Math.max(sizes[0], sizes[1]) + "," + sizes[2];
        module.spirv().keep(module.spirv().string(Conventions.WAVE_SIZE_PREFIX + entryPoint.name() + "." + range));
        module.ir()
                .warnings()
                .add(
                        entryPoint.position(),
                        "a module cannot fix its wave size; the pipeline must set requiredSubgroupSize, which the reflection gives");
    }
}
