package dev.spirula.lower.builtin;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.FloatType;
import dev.spirula.ir.Function;
import dev.spirula.ir.FunctionType;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IntConstant;
import dev.spirula.ir.Type;
import dev.spirula.ir.Types;
import dev.spirula.ir.mangling.MangledName;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Environment;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the builtin that a declaration stands for, once for all its calls. Safe for any number of threads. */
public final class Builtins {
    /** A declaration that is a builtin, with a signature that fits. */
    public static final class Match {
        private static final int MATRIX_OPERANDS = 3;
        private static final int FIRST_DRAFT_BIT = 0x20;

        private final Builtin builtin;
        private final MangledName name;

        private Match(Builtin builtin, MangledName name) {
            this.builtin = builtin;
            this.name = name;
        }

        /**
         * Whether {@code call} has the operand bits that SPV_INTEL_joint_matrix adds. That is a draft outside the grammar,
         * so such a call is imported, like those of the draft's own instructions.
         */
        public boolean needsDraft(Instruction call, Environment environment) {
            return environment.allowsExtension("SPV_INTEL_joint_matrix")
                    && name.base().startsWith("__spirv_CooperativeMatrixMulAddKHR")
                    && call.argumentCount() > MATRIX_OPERANDS
                    && call.operand(MATRIX_OPERANDS) instanceof IntConstant mask
                    && mask.unsigned() >= FIRST_DRAFT_BIT;
        }

        /** Returns the id of the call's result, or 0 if it has none. */
        public int lower(FunctionEmitter out, Instruction call) {
            BuiltinCall view = BuiltinCall.of(out, call, name);
            int start = out.code().size();
            int value = builtin.body().lower(view);
            if (!view.canReturn(value)) {
                throw view.refusal("has no form that returns " + view.type());
            }
            int result = view.deliver(value);
            try {
                out.code().checkTypes(start, out.target().pointerBits());
            } catch (InputException e) {
                throw view.refusal(
                        "has no form with the signature " + call.call().signature() + ": " + e.getMessage());
            }
            return result;
        }
    }

    private final Types types;
    private final ConcurrentHashMap<Function, Optional<Match>> matches = new ConcurrentHashMap<>();

    public Builtins(Types types) {
        this.types = types;
    }

    /** Null for a declaration that is not a builtin, and so is imported. */
    public @Nullable Match find(Function declaration) {
        Optional<Match> known = matches.get(declaration);
        if (known == null) {
            known = Optional.ofNullable(match(declaration));
            matches.put(declaration, known);
        }
        return known.orElse(null);
    }

    private @Nullable Match match(Function declaration) {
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
        return new Match(builtin, name);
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
