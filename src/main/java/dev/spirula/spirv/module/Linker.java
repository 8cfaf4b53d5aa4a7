package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.MemoryModel;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.module.Needs.Need;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Lays a module out in the order that the specification demands. Module-level ids come first, then each function's. */
final class Linker {
    /** Word indices of the function in {@code OpEntryPoint} and {@code OpExecutionMode}, and of the model. */
    private static final int ENTRY_FUNCTION = 2;

    private static final int MODE_FUNCTION = 1;
    private static final int MEMORY_MODEL = 2;

    private final Environment environment;
    private final Globals globals;
    private final Outline outline;
    private final Needs needs = new Needs();
    private final GlobalWriter writer;
    private final List<FinishedFunction> functions = new ArrayList<>();
    private final Map<Integer, FinishedFunction> functionsById = new HashMap<>();

    private final Words preamble = new Words();
    private final Words memoryModel = new Words();
    private final Words entryPoints = new Words();
    private final Words executionModes = new Words();
    private final Words sources = new Words();

    Linker(Environment environment, Globals globals, Outline outline) {
        this.environment = environment;
        this.globals = globals;
        this.outline = outline;
        this.writer = new GlobalWriter(environment, globals, needs);
        functions.addAll(outline.declarations);
        functions.addAll(outline.definitions);
        for (FinishedFunction function : functions) {
            functionsById.put(function.id(), function);
        }
    }

    int[] link() {
        Statement model = outline.memoryModel;
        if (model == null) {
            throw new IllegalStateException("the module has no memory model");
        }
        writer.write(model, memoryModel, InputException.NO_POSITION);
        writeGlobals();
        writeModes();
        checkFunctionsExist();
        Requirements requirements = resolve(model.words[MEMORY_MODEL]);
        writeEntryPoints(requirements.version);
        writePreamble(requirements);
        return assemble();
    }

    private void writeGlobals() {
        needs.addAll(outline.needs);
        for (Statement source : outline.sources) {
            writer.write(source, sources, InputException.NO_POSITION);
        }
        for (int i = 0; i < outline.kept.size(); i++) {
            writer.use(Op.Nop, outline.kept.get(i), InputException.NO_POSITION);
        }
        for (FinishedFunction function : functions) {
            Uses uses = function.uses();
            for (int i = 0; i < uses.size(); i++) {
                writer.use(Op.Function, uses.id(i), uses.position(i));
            }
            needs.addAll(function.needs());
        }
    }

    /** Writes the execution modes. Entry points are only scanned, as their interfaces depend on the version. */
    private void writeModes() {
        for (Statement entryPoint : outline.entryPoints) {
            writer.write(entryPoint, new Words(), positionOf(entryPoint.words[ENTRY_FUNCTION]));
        }
        for (Statement mode : outline.executionModes) {
            writer.write(mode, executionModes, positionOf(mode.words[MODE_FUNCTION]));
        }
    }

    private void checkFunctionsExist() {
        for (int id = -1; id >= -writer.numbers.length; id--) {
            if (writer.isNumbered(id) && globals.get(id).opcode() == Op.Function && !functionsById.containsKey(id)) {
                throw new IllegalStateException("the function " + id + " is used, but was never added");
            }
        }
    }

    private Requirements resolve(int model) {
        if (outline.entryPoints.isEmpty()) {
            needs.addCapability(Capability.Linkage, InputException.NO_POSITION);
        }
        List<Need> applicable = new ArrayList<>();
        for (Need need : needs.all()) {
            if (model == MemoryModel.Vulkan || !need.feature().equals(Scanner.DEVICE_SCOPE)) {
                applicable.add(need);
            }
        }
        return new Requirements(environment, applicable);
    }

    private void writeEntryPoints(Version version) {
        Interfaces interfaces = new Interfaces(globals, writer, functionsById, version);
        for (Statement entryPoint : outline.entryPoints) {
            int function = entryPoint.words[ENTRY_FUNCTION];
            int[] listed = interfaces.of(function, Objects.requireNonNull(outline.furtherInterfaces.get(function)));
            writer.writeWith(entryPoint, listed, entryPoints, positionOf(function));
        }
    }

    private void writePreamble(Requirements requirements) {
        preamble.add(Encoding.MAGIC).add(requirements.version.word()).add(outline.generator);
        preamble.add(bound()).add(0);
        for (int capability : requirements.capabilities) {
            preamble.add(Encoding.firstWord(Op.Capability, 2, InputException.NO_POSITION))
                    .add(capability);
        }
        for (String extension : requirements.extensions) {
            int[] name = Words.ofString(extension);
            preamble.add(Encoding.firstWord(Op.Extension, 1 + name.length, InputException.NO_POSITION))
                    .addAll(name);
        }
    }

    private int bound() {
        int bound = writer.count() + 1;
        int position = InputException.NO_POSITION;
        for (int i = 0; i < functions.size() && bound <= Limits.ID_BOUND; i++) {
            bound += functions.get(i).localCount();
            position = functions.get(i).position();
        }
        if (bound > Limits.ID_BOUND) {
            throw new InputException(
                    position, "the module exceeds SPIR-V's id bound of " + Limits.ID_BOUND + "; split it up");
        }
        return bound;
    }

    private int[] assemble() {
        Words[] front = {
            preamble, writer.imports, memoryModel, entryPoints, executionModes, writer.strings, sources, writer.names
        };
        int frontSize = 0;
        for (Words section : front) {
            frontSize += section.size();
        }
        int nameSize = 0;
        int decorationSize = writer.aliasScopes.size() + writer.decorations.size();
        int codeSize = writer.declarations.size() + writer.auxiliaryData.size();
        for (FinishedFunction function : functions) {
            nameSize += function.names().size();
            decorationSize += function.decorations().size();
            for (Relocatable part : function.code()) {
                codeSize += part.size();
            }
        }

        int[] module = new int[frontSize + nameSize + decorationSize + codeSize];
        int nextName = 0;
        for (Words section : front) {
            nextName = section.copyTo(module, nextName);
        }
        int nextDecoration = writer.decorations.copyTo(module, writer.aliasScopes.copyTo(module, frontSize + nameSize));
        int nextCode = writer.declarations.copyTo(module, frontSize + nameSize + decorationSize);
        int localBase = writer.count();
        for (FinishedFunction function : functions) {
            nextName = function.names().copyTo(module, nextName, writer.numbers, localBase);
            nextDecoration = function.decorations().copyTo(module, nextDecoration, writer.numbers, localBase);
            for (Relocatable part : function.code()) {
                nextCode = part.copyTo(module, nextCode, writer.numbers, localBase);
            }
            localBase += function.localCount();
        }
        writer.auxiliaryData.copyTo(module, nextCode);
        return module;
    }

    private int positionOf(int function) {
        FinishedFunction finished = functionsById.get(function);
        return finished == null ? InputException.NO_POSITION : finished.position();
    }
}
