package dev.spirula.runtime;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.link.Reach;
import dev.spirula.read.KeptGlobals;
import dev.spirula.read.ReadingContext;
import dev.spirula.read.Unit;
import dev.spirula.read.bitcode.BitcodeSource;
import dev.spirula.target.Target;
import dev.spirula.transform.OrderBlocks;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** One file of the runtime library, whose functions are read into a module as they are asked for. Not thread-safe. */
public final class RuntimeLibrary {
    private static final Map<String, byte[]> FILES = new ConcurrentHashMap<>();

    private final IrModule module;
    private final Unit unit;
    private final Map<String, Function> definitions = new HashMap<>();
    private final Reach reach = new Reach(global -> global);

    /** {@code file} is the name of a resource, without {@code .bc}. */
    public RuntimeLibrary(IrModule module, String file) {
        this(module, file, Map.of());
    }

    /** {@code spaces} gives the address space that each of the file's placeholders stands for. */
    RuntimeLibrary(IrModule module, String file, Map<Integer, Integer> spaces) {
        this.module = module;
        ReadingContext context = new ReadingContext(module.types(), module.budget(), 0, spaces);
        this.unit = new BitcodeSource(file, bytesOf(file)).open(context, (triple, layout) -> module.layout());
        unit.bodies().keySet().forEach(function -> definitions.put(function.name(), function));
    }

    /** Reads a file, once. A native image has no resources, so it does this for every file while it is built. */
    public static byte[] bytesOf(String file) {
        return FILES.computeIfAbsent(file, RuntimeLibrary::read);
    }

    private static byte[] read(String file) {
        try (InputStream resource = Objects.requireNonNull(RuntimeLibrary.class.getResourceAsStream(file + ".bc"))) {
            return resource.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Whether {@code call}, of a function that the module only declares, is for the library to answer. A module that is
     * linked later keeps its import if it is a library, or if the call is {@code nobuiltin}.
     */
    public static boolean answers(Instruction call, Target target) {
        Function callee = Objects.requireNonNull(call.calledFunction());
        return !target.isLinkedLater()
                || !(target.isLibrary()
                        || call.callAttributes().function().has(Attribute.NO_BUILTIN)
                        || callee.attributes().function().has(Attribute.NO_BUILTIN));
    }

    /**
     * Adds the named function to the module, with all that it needs, unless that has been done. All of it is internal,
     * and has its blocks in order.
     *
     * @param position the use that needs it, at which any later fault in the new code is reported
     */
    public Function link(String name, int position) {
        Function wanted = Objects.requireNonNull(definitions.get(name), name);
        reach.add(wanted);
        for (GlobalValue global : reach.follow(unit::readBody, Workers.SERIAL)) {
            global.setPosition(position);
            if (!global.isDeclaration()) {
                global.setLinkage(Linkage.INTERNAL);
            }
            if (global instanceof Function function && !function.isDeclaration()) {
                function.forEachInstruction(instruction -> instruction.setPosition(position));
                OrderBlocks.run(function);
            }
            KeptGlobals.list(global, module);
        }
        return wanted;
    }
}
