package dev.spirula.lower.emit;

import dev.spirula.ir.ArrayType;
import dev.spirula.ir.Attachments;
import dev.spirula.ir.FloatType;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.StructType;
import dev.spirula.ir.Type;
import dev.spirula.target.Stage;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A module's shaders, and which of them reach each function and variable. Immutable, and empty for kernels. */
public final class Shaders {
    private final List<Shader> all = new ArrayList<>();
    private final Map<GlobalValue, List<Shader>> users = new IdentityHashMap<>();
    private final List<GlobalVariable> preserved = new ArrayList<>();

    Shaders(IrModule module, Target target) {
        for (Function function : module.functions()) {
            if (target.isShader() && function.isEntryPoint() && !function.isDeclaration()) {
                Shader shader = Shader.of(function);
                all.add(shader);
                addUser(shader, shader.functions());
                addUser(shader, shader.variables());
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
            all.getFirst().variables().add(variable);
            addUser(all.getFirst(), List.of(variable));
        } else if (!all.isEmpty()) {
            module.warnings()
                    .add(
                            variable.position(),
                            "this unused variable is in no interface, as the module has several entry points");
        }
    }

    /** The inputs and outputs that the only shader must list, although it does not use them. */
    public List<GlobalVariable> preserved() {
        return preserved;
    }

    private void addUser(Shader shader, List<? extends GlobalValue> globals) {
        for (GlobalValue global : globals) {
            users.computeIfAbsent(global, key -> new ArrayList<>(1)).add(shader);
        }
    }

    public List<Shader> all() {
        return all;
    }

    public List<Shader> reaching(GlobalValue global) {
        return users.getOrDefault(global, List.of());
    }

    /**
     * Whether an input that {@code user} is, or reads, must be Flat: a pixel's integers and doubles have no gradient.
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
        if (type instanceof StructType struct) {
            for (Type member : struct.members()) {
                if (!isInterpolable(member)) {
                    return false;
                }
            }
            return true;
        }
        return type instanceof ArrayType array
                ? isInterpolable(array.element())
                : type.holdsBools() || (type.holdsFloats() && type.scalar() != FloatType.DOUBLE);
    }
}
