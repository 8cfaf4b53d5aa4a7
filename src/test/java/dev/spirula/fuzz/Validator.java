package dev.spirula.fuzz;

import static org.lwjgl.system.JNI.invokeP;
import static org.lwjgl.system.JNI.invokePPPPI;
import static org.lwjgl.system.JNI.invokePPZ;
import static org.lwjgl.system.JNI.invokePV;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memAllocInt;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.spirula.testing.Tools;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Pointer;
import org.lwjgl.system.SharedLibrary;

/** spirv-val as a library, which is quick enough to judge every module that fuzzing makes. For one thread. */
final class Validator {
    /** In an {@code spv_diagnostic_t}, the message follows a line, a column and an index. */
    private static final int MESSAGE_OFFSET = 3 * Pointer.POINTER_SIZE;

    private final SharedLibrary library =
            APIUtil.apiCreateLibrary(Tools.file("lib/libSPIRV-Tools-shared.so").toString());
    private final Map<String, Long> contexts = new HashMap<>();
    private final long options = invokeP(function("spvValidatorOptionsCreate"));

    /** What spirv-val holds against a module; empty if it is valid. */
    String complaint(int[] module, String environment) {
        long context = contexts.computeIfAbsent(environment, this::newContext);
        IntBuffer words = memAllocInt(module.length).put(0, module);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer binary = stack.pointers(memAddress(words), module.length);
            PointerBuffer diagnostic = stack.callocPointer(1);
            if (invokePPPPI(
                            context,
                            options,
                            binary.address(),
                            diagnostic.address(),
                            function("spvValidateWithOptions"))
                    == 0) {
                return "";
            }
            String message = memUTF8(memGetAddress(diagnostic.get(0) + MESSAGE_OFFSET));
            invokePV(diagnostic.get(0), function("spvDiagnosticDestroy"));
            return "invalid for " + environment + ": " + message;
        } finally {
            memFree(words);
        }
    }

    private long newContext(String environment) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer number = stack.mallocInt(1);
            if (!invokePPZ(memAddress(stack.ASCII(environment)), memAddress(number), function("spvParseTargetEnv"))) {
                throw new AssertionError("spirv-val knows no " + environment);
            }
            return invokeP(number.get(0), function("spvContextCreate"));
        }
    }

    private long function(String name) {
        return APIUtil.apiGetFunctionAddress(library, name);
    }
}
