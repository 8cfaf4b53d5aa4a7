package dev.spirula.transform.normalize;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.ir.Alias;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantMapper;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.PointerType;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.LinkageType;
import dev.spirula.target.Target;
import java.util.List;

/**
 * Replaces each alias, which SPIR-V lacks, by its aliasee. In a kernel module, an exported alias of a function becomes
 * a forwarding function. A variable can have only one name, so it takes the alias's only if it is not exported itself.
 *
 * <pre>
 * &#64;a = alias ptr @f   becomes   define @a() { call @f() }
 * call @a()                     call @f()
 * </pre>
 */
public final class ResolveAliases {
    private final ConstantMapper mapper = new ConstantMapper(this::resolve);
    private int depth;

    private ResolveAliases() {}

    public static void run(IrModule module, Target target) {
        if (module.aliases().isEmpty()) {
            return;
        }
        ConstantMapper mapper = new ResolveAliases().mapper;
        mapper.mapAll(module);
        for (Alias alias : module.aliases()) {
            if (!target.runsOnVulkan()
                    && !alias.linkage().isDiscardable()
                    && !alias.name().isEmpty()) {
                export(module, alias, Addresses.withoutCasts(mapper.map(alias)));
            }
        }
        module.aliases().clear();
    }

    private static void export(IrModule module, Alias alias, Value aliasee) {
        if (aliasee instanceof Function callee && !callee.signature().isVariadic()) {
            module.functions().add(forwarder(module, alias, callee));
        } else if (aliasee instanceof GlobalVariable variable
                && !variable.hasExternalName()
                && variable.attachments().get(DecorationNodes.KIND) == null) {
            List<Metadata> operands = List.of(
                    new Metadata.Text(alias.name()), new Metadata.OfConstant(IntConstant.i32(LinkageType.Export)));
            MetadataNode linkage = DecorationNodes.of(alias.position(), Decoration.LinkageAttributes, operands);
            variable.setAttachments(DecorationNodes.add(variable.attachments(), linkage));
        } else {
            module.warnings()
                    .add(
                            alias.position(),
                            "this alias is not exported: SPIR-V can give a variable only one name, and cannot forward"
                                    + " a variadic call");
        }
    }

    private Constant resolve(GlobalValue global) {
        if (!(global instanceof Alias alias)) {
            return global;
        }
        if (++depth > Limits.NESTING) {
            throw new InputException(alias.position(), "aliases form a cycle, or too long a chain");
        }
        try {
            return mapper.map(alias.aliasee());
        } catch (InputException e) {
            throw e.orAt(alias.position());
        } finally {
            depth--;
        }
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
        Forwarders.define(module, function, callee);
        return function;
    }
}
