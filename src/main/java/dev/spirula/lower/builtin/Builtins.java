package dev.spirula.lower.builtin;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.mangling.MangledName;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the builtin that a declaration stands for, once for all its calls. Safe for any number of threads. */
public final class Builtins {
    private final Types types;
    private final ConcurrentHashMap<Function, Optional<BuiltinMatch>> matches = new ConcurrentHashMap<>();

    public Builtins(Types types) {
        this.types = types;
    }

    /** Null for a declaration that is not a builtin, and so is imported. */
    public @Nullable BuiltinMatch find(Function declaration) {
        Optional<BuiltinMatch> known = matches.get(declaration);
        if (known == null) {
            known = Optional.ofNullable(match(declaration));
            matches.put(declaration, known);
        }
        return known.orElse(null);
    }

    private @Nullable BuiltinMatch match(Function declaration) {
        MangledName name = MangledName.parse(declaration.name(), types);
        FunctionType signature = declaration.signature();
        boolean reserved = name.isReserved() || name.base().startsWith(AccurateFloatBuiltins.PREFIX);
        Builtin builtin = reserved || name.isOpenClOverload() ? lookUp(name.base(), signature) : null;
        if (builtin == null) {
            return null;
        }
        if ((!reserved || name.base().startsWith("__spirv_ocl_")) && takesBrainFloatBits(name, signature)) {
            throw new InputException(
                    "builtin '" + name.base() + "' has no form for bfloat without --spirv-ext=+SPV_KHR_bfloat16");
        }
        if (!Signature.fits(builtin.signature(), signature)) {
            if (!reserved && !name.takesOpenClHandle()) {
                // A program's own overload, such as log(const char *).
                return null;
            }
            throw new InputException("builtin '" + name.base() + "' has no form with the signature " + signature);
        }
        return new BuiltinMatch(builtin, name);
    }

    /** Where SPIR-V lacks bfloat, it has become an integer, which would choose the wrong overload. */
    private static boolean takesBrainFloatBits(MangledName name, FunctionType signature) {
        Type first = name.parameter(0).data();
        return first != null
                && first.scalar() == FloatType.BFLOAT
                && !signature.parameters().isEmpty()
                && signature.parameters().getFirst().holdsIntegers();
    }

    private static @Nullable Builtin lookUp(String name, FunctionType signature) {
        if (name.startsWith(SpirvBuiltins.PREFIX)) {
            return SpirvBuiltins.find(name, signature);
        }
        if (name.startsWith(SmallFloatBuiltins.PREFIX)) {
            return SmallFloatBuiltins.find(name);
        }
        if (name.startsWith(AccurateFloatBuiltins.PREFIX)) {
            return AccurateFloatBuiltins.find(name, signature);
        }
        Builtin found = WorkItemBuiltins.find(name);
        found = found != null ? found : MathBuiltins.find(name, signature);
        found = found != null ? found : RelationalBuiltins.find(name);
        found = found != null ? found : ConversionBuiltins.find(name);
        found = found != null ? found : VectorDataBuiltins.find(name);
        found = found != null ? found : AtomicBuiltins.find(name);
        found = found != null ? found : SynchronizationBuiltins.find(name);
        found = found != null ? found : TransferBuiltins.find(name);
        found = found != null ? found : ImageBuiltins.find(name, signature);
        found = found != null ? found : ImageQueryBuiltins.find(name);
        found = found != null ? found : C11AtomicBuiltins.find(name);
        found = found != null ? found : AddressSpaceBuiltins.find(name);
        found = found != null ? found : GroupBuiltins.find(name);
        found = found != null ? found : SubgroupBuiltins.find(name);
        found = found != null ? found : IntelSubgroupBuiltins.find(name, signature);
        found = found != null ? found : MotionEstimationBuiltins.find(name, signature);
        found = found != null ? found : PipeBuiltins.find(name);
        found = found != null ? found : EnqueueBuiltins.find(name);
        found = found != null ? found : DotProductBuiltins.find(name);
        found = found != null ? found : BitBuiltins.find(name);
        return found != null ? found : BrainFloatBuiltins.find(name);
    }
}
