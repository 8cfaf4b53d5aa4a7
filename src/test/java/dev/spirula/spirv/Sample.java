package dev.spirula.spirv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.Environment.Api;
import dev.spirula.spirv.module.Declaration;
import dev.spirula.spirv.module.FunctionCode;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.spirv.write.AssemblyWriter;
import dev.spirula.spirv.write.BinaryWriter;
import dev.spirula.testing.Tools;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** A module with one entry point, whose first block is open for a test to fill. */
final class Sample {
    final SpirvModule module;
    final int function;
    final FunctionCode code;

    Sample(Environment environment) {
        module = new SpirvModule(environment);
        function = module.reserveId();
        code = start(function);
        if (environment.api() == Api.OPENCL) {
            module.memoryModel(AddressingModel.Physical32, MemoryModel.OpenCL);
            module.entryPoint(ExecutionModel.Kernel, function, "main");
        } else {
            module.memoryModel(AddressingModel.Logical, MemoryModel.GLSL450);
            module.entryPoint(ExecutionModel.GLCompute, function, "main");
            module.executionMode(function, ExecutionMode.LocalSize, 1, 1, 1);
        }
    }

    static Sample kernel(Version version, String... extensions) {
        return new Sample(environment(Api.OPENCL, version, extensions));
    }

    static Sample shader(Version version, String... extensions) {
        return new Sample(environment(Api.VULKAN, version, extensions));
    }

    static Environment environment(Api api, Version version, String... extensions) {
        return new Environment(api, version, version, Set.of(extensions), Set.of());
    }

    /** Starts a function without parameters or result, and opens its first block. */
    FunctionCode start(int id) {
        FunctionCode started = module.newFunction(id, nothing(), 0, module.type(Op.TypeFunction, nothing()));
        started.label(started.newId());
        return started;
    }

    void end(FunctionCode started) {
        started.emit(Op.Return);
        module.add(started);
    }

    int nothing() {
        return module.type(Op.TypeVoid);
    }

    int integer(int width) {
        return module.type(Op.TypeInt, width, 0);
    }

    int floating(int width) {
        return module.type(Op.TypeFloat, width);
    }

    int vector(int component, int lanes) {
        return module.type(Op.TypeVector, component, lanes);
    }

    int pointer(int storageClass, int pointee) {
        return module.type(Op.TypePointer, storageClass, pointee);
    }

    int word(int value) {
        return module.constant(Op.Constant, integer(32), value);
    }

    int zero(int type) {
        return module.constant(Op.ConstantNull, type);
    }

    Declaration variable(int storageClass, int type) {
        return module.declare(Op.Variable, pointer(storageClass, type), storageClass);
    }

    int[] link() {
        end(code);
        return module.link();
    }

    /** The lines of the assembly, once spirv-val has accepted the module and spirv-as has reproduced it. */
    List<String> validLines() {
        int[] words = link();
        Tools.spirvVal(BinaryWriter.write(words));
        return reassembled(words);
    }

    /** The lines of a module's assembly, once spirv-as has made the same instructions of them. */
    static List<String> reassembled(int[] words) {
        String assembly = new String(AssemblyWriter.write(words), UTF_8);
        int[] again = Tools.words(Tools.spirvAs(assembly, "--preserve-numeric-ids"));
        assertThat(instructions(again)).isEqualTo(instructions(words));
        return assembly.lines().map(String::strip).toList();
    }

    private static int[] instructions(int[] words) {
        return Arrays.copyOfRange(words, Encoding.HEADER_WORDS, words.length);
    }
}
