package dev.spirula.transform.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Addresses;
import dev.spirula.ir.Alias;
import dev.spirula.ir.Attachments;
import dev.spirula.ir.Block;
import dev.spirula.ir.Builder;
import dev.spirula.ir.Constant;
import dev.spirula.ir.ConstantMapper;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Limits;
import dev.spirula.ir.PointerType;
import dev.spirula.ir.Value;
import dev.spirula.target.Target;

/**
 * Replaces each alias by what it stands for. In kernels, an exported alias of a function leaves a function of its name
 * that forwards the call. A SPIR-V variable has one name only, so an alias of one is not exported.
 */
public final class ResolveAliases {
    private final ConstantMapper mapper = new ConstantMapper(this::resolve, type -> type);
    private int depth;

    private ResolveAliases() {}

    public static void run(IrModule module, Target target) {
        if (module.aliases().isEmpty()) {
            return;
        }
        ConstantMapper mapper = new ResolveAliases().mapper;
        for (GlobalVariable variable : module.variables()) {
            mapper.mapInitializer(variable);
        }
        for (Function function : module.functions()) {
            function.forEachInstruction(mapper::mapOperands);
        }
        for (Alias alias : module.aliases()) {
            if (!target.isShader()
                    && !alias.linkage().isDiscardable()
                    && Addresses.withoutCasts(mapper.map(alias)) instanceof Function callee
                    && !callee.signature().isVariadic()) {
                module.functions().add(forwarder(module, alias, callee));
            }
        }
        module.aliases().clear();
    }

    private Constant resolve(GlobalValue global) {
        if (!(global instanceof Alias alias)) {
            return global;
        }
        if (++depth > Limits.NESTING) {
            throw new InputException(alias.position(), "aliases form a cycle, or too long a chain");
        }
        Constant resolved = mapper.map(alias.aliasee());
        depth--;
        return resolved;
    }

    private static Function forwarder(IrModule module, Alias alias, Function callee) {
        Function function =
                new Function(alias.name(), (PointerType) callee.type(), callee.signature(), alias.position());
        function.setLinkage(alias.linkage());
        function.setVisibility(alias.visibility());
        function.setConvention(callee.convention());
        function.setAttributes(callee.attributes());
        if (callee.isKernel()) {
            function.setAttachments(callee.attachments().without(Attachments.DEBUG));
        }
        Builder builder = new Builder(module, function);
        builder.enter(new Block());
        Value result = builder.call(callee, function.parameters().toArray(new Value[0]));
        builder.ret(result.type().isVoid() ? null : result);
        return function;
    }
}
