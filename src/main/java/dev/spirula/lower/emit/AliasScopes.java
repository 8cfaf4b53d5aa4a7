package dev.spirula.lower.emit;

import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.MemoryAccess;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.module.FunctionCode;
import dev.spirula.spirv.module.SpirvModule;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Lowers {@code !alias.scope} and {@code !noalias} with SPV_INTEL_memory_access_aliasing. Thread-safe. */
public final class AliasScopes {
    private static final String OWN_SCOPES = "alias.scope";

    private final SpirvModule spirv;
    private final boolean isPermitted;

    /** Domains and scopes are compared by identity. */
    private final Map<MetadataNode, Integer> domains = new ConcurrentHashMap<>();

    private final Map<MetadataNode, Integer> scopes = new ConcurrentHashMap<>();

    AliasScopes(SpirvModule spirv) {
        this.spirv = spirv;
        this.isPermitted = spirv.environment().allowsInstruction(Op.AliasScopeListDeclINTEL);
    }

    /** False only if there are no scopes to pass on. */
    public boolean mayApply(Attachments attachments) {
        return isPermitted && (attachments.get(OWN_SCOPES) != null || attachments.get(Attachments.NO_ALIAS) != null);
    }

    /** Appends the memory operands of a load or store to {@code operands}: the mask, alignment and scope lists. */
    public Words addMemoryOperands(Words operands, Attachments attachments, int mask, int alignment) {
        int own = list(attachments, OWN_SCOPES);
        int foreign = list(attachments, Attachments.NO_ALIAS);
        int ownBit = own == 0 ? 0 : MemoryAccess.AliasScopeINTELMask;
        int foreignBit = foreign == 0 ? 0 : MemoryAccess.NoAliasINTELMask;
        operands.add(mask | ownBit | foreignBit).add(alignment);
        if (own != 0) {
            operands.add(own);
        }
        return foreign == 0 ? operands : operands.add(foreign);
    }

    /** For a call or an atomic instruction, which has no memory operands. */
    public void decorate(FunctionCode code, int id, Attachments attachments) {
        decorate(code, id, Decoration.AliasScopeINTEL, list(attachments, OWN_SCOPES));
        decorate(code, id, Decoration.NoAliasINTEL, list(attachments, Attachments.NO_ALIAS));
    }

    private static void decorate(FunctionCode code, int id, int decoration, int list) {
        if (list != 0) {
            code.decorate(id, decoration, list);
        }
    }

    /** Returns 0 for a missing, empty or malformed list. Omitting a list is always safe. */
    private int list(Attachments attachments, String kind) {
        MetadataNode list = isPermitted ? attachments.get(kind) : null;
        if (list == null || list.size() == 0) {
            return 0;
        }
        Words ids = new Words();
        for (Metadata member : list.operands()) {
            if (!(member instanceof MetadataNode scope && scope.operand(1) instanceof MetadataNode domain)) {
                return 0;
            }
            int domainId = domains.computeIfAbsent(domain, key -> declare(Op.AliasDomainDeclINTEL));
            ids.add(scopes.computeIfAbsent(scope, key -> declare(Op.AliasScopeDeclINTEL, domainId)));
        }
        return spirv.type(Op.AliasScopeListDeclINTEL, ids.toArray());
    }

    private int declare(int opcode, int... operands) {
        return spirv.declare(opcode, 0, operands).distinct();
    }
}
