package dev.spirula.transform.logical.access;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.logical.root.Offset;
import dev.spirula.transform.logical.root.Path;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.RootAccess;
import dev.spirula.transform.logical.root.Variable;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds one function's pointers to ray queries. Mesa's drivers take a query only as a variable or an element of one, so
 * those inside structures move to a flat array beside their root. No program can tell, as none can read a query's bytes.
 */
final class RayQueries {
    private final Builder locals;
    private final Map<Root, Value> localArrays = new IdentityHashMap<>(0);

    RayQueries(IrModule module, Function function) {
        this.locals = new Builder(module, function);
    }

    Value pointer(RootAccess access, Builder builder) {
        Root root = access.root();
        Path path = (root.space == AddressSpace.FUNCTION || root.space == AddressSpace.PRIVATE)
                        && root.size != Root.UNBOUNDED
                        && !access.span().isEmpty()
                ? Path.toOpaque(Handles::isRayQuery, root.declared, access.position(), builder.layout())
                : null;
        if (path == null) {
            throw new InputException(
                    "expected a pointer to a ray query in a local or private variable of a fixed size");
        }
        List<Value> indices = path.indices(builder);
        boolean isPlain = indices.isEmpty() || (indices.size() == 1 && root.declared instanceof ArrayType);
        if (root.kind == Root.Kind.PARAMETER || (isPlain && root.shape().type() == root.declared)) {
            return Variable.of(access).chain(indices, builder);
        }
        Type array = builder.types().array(path.part(), countIn(root.declared));
        Value variable = root.variable instanceof GlobalVariable global
                ? root.views.of(array, global)
                : localArrays.computeIfAbsent(root, key -> locals.alloca(array, 1));
        return builder.gep(array, variable, IntConstant.i32(0), flatIndex(root.declared, indices, builder));
    }

    /** Adds the local arrays to the function. */
    void declare() {
        if (!localArrays.isEmpty()) {
            locals.prependToEntry();
        }
    }

    /** How many queries come before the one that {@code indices} lead to. */
    private static Value flatIndex(Type root, List<Value> indices, Builder builder) {
        Offset before = Offset.ZERO;
        Type type = root;
        for (Value index : indices) {
            int member = type instanceof StructType ? (int) ((IntConstant) index).unsigned() : 0;
            for (int i = 0; i < member; i++) {
                before = before.plus(countIn(type.member(i)));
            }
            before = type instanceof StructType ? before : before.plus(Offset.of(0, index, countIn(type.member(0))));
            type = type.member(member);
        }
        return before.build(builder);
    }

    private static long countIn(Type type) {
        if (!type.isAggregate()) {
            return Handles.isRayQuery(type) ? 1 : 0;
        }
        long count = 0;
        for (Type member : type.memberTypes()) {
            count += countIn(member);
        }
        return type instanceof ArrayType ? count * type.memberCount() : count;
    }
}
