package dev.spirula.lower.emit;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Stage;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** A module's shaders, and which of them reach each function and variable. Empty for kernels. */
public final class Shaders {
    private final Map<Function, Shader> all = new LinkedHashMap<>();
    private final CallGraph graph = new CallGraph();
    private final Map<GlobalValue, List<Shader>> users = new IdentityHashMap<>();
    private final List<GlobalVariable> preserved = new ArrayList<>();

    Shaders(IrModule module, Target target) {
        Map<String, List<Shader>> byKind = new LinkedHashMap<>();
        for (Function function : module.functions()) {
            if (target.runsOnVulkan() && function.isEntryPoint() && !function.isDeclaration()) {
                Shader shader = new Shader(Stage.of(function), function);
                all.put(function, shader);
                byKind.computeIfAbsent(shader.kind(), kind -> new ArrayList<>()).add(shader);
            }
        }
        for (List<Shader> alike : byKind.values()) {
            graph.forget();
            for (Shader shader : alike) {
                graph.forEachNewlyReached(shader.entryPoint(), global -> addUser(shader, global));
            }
        }
        for (GlobalVariable variable : module.variables()) {
            if (variable.attachments().get(Attachments.PRESERVED) != null
                    && reaching(variable).isEmpty()) {
                preserve(variable, module);
            }
        }
    }

    private void preserve(GlobalVariable variable, IrModule module) {
        if (all.size() == 1) {
            preserved.add(variable);
            all.values().forEach(only -> addUser(only, variable));
        } else if (!all.isEmpty()) {
            module.warnings()
                    .add(
                            variable.position(),
                            "this unused variable is in no interface, as the module has several entry points");
        }
    }

    /** The unused inputs and outputs that stay in the interface. Empty unless there is exactly one shader. */
    public List<GlobalVariable> preserved() {
        return preserved;
    }

    private void addUser(Shader shader, GlobalValue global) {
        users.computeIfAbsent(global, key -> new ArrayList<>(1)).add(shader);
    }

    /** Whether all compute shaders state the same size of workgroup. */
    boolean haveOneGroupSize() {
        List<Shader> compute = all.values().stream()
                .filter(shader -> shader.stage() == Stage.COMPUTE)
                .toList();
        return compute.stream().allMatch(shader -> shader.hasGroupSizeOf(compute.getFirst()));
    }

    public Shader of(Function entryPoint) {
        return Objects.requireNonNull(all.get(entryPoint));
    }

    /** Visits the functions and variables of a shader. For one thread only. */
    public void forEachReached(Shader shader, Consumer<GlobalValue> action) {
        graph.forEachReached(shader.entryPoint(), action);
        preserved.forEach(action);
    }

    /** The first shader of each {@linkplain Shader#kind kind} that reaches {@code global}. */
    public List<Shader> reaching(GlobalValue global) {
        return users.getOrDefault(global, List.of());
    }

    /**
     * Whether the input {@code user}, or one that it reads, must be Flat: integers and doubles are not interpolated.
     */
    public boolean needsFlat(GlobalValue user, Type type) {
        for (Shader shader : reaching(user)) {
            if (shader.stage() == Stage.PIXEL) {
                return !isInterpolable(type);
            }
        }
        return false;
    }

    private static boolean isInterpolable(Type type) {
        if (!type.isAggregate()) {
            if (Handles.columnCount(type) > 0) {
                return isInterpolable(((TargetType) type).typeParameters().getFirst());
            }
            return type.holdsBools() || (type.holdsFloats() && type.scalar() != FloatType.DOUBLE);
        }
        for (Type member : type.memberTypes()) {
            if (!isInterpolable(member)) {
                return false;
            }
        }
        return true;
    }
}
