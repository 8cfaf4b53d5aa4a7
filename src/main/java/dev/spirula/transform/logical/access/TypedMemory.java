package dev.spirula.transform.logical.access;

import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.logical.root.Path;
import dev.spirula.transform.logical.root.Position;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.RootAccess;
import dev.spirula.transform.logical.root.Variable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Accesses a root that keeps its type. Each part of an access must be a member, or a number of a member's size. */
final class TypedMemory extends Memory {
    private final Variable variable;
    private final Root root;

    TypedMemory(RootAccess access, Scratch scratch, Builder builder) {
        super(access.instruction(), scratch, builder);
        this.variable = Variable.of(access);
        this.root = access.root();
    }

    /** Whether this class can build {@code access} if its root has the type {@code declared}. */
    static boolean fits(RootAccess access, Type declared, IrModule module) {
        Type type = access.instruction().accessedType();
        if (!access.isSharedAtomic()) {
            return fits(type, access.position(), access.root(), declared, module);
        }
        Path path = Path.to(type, declared, access.position(), module.layout());
        return path != null && path.part() == type && type.scalarBits() >= Integer.SIZE;
    }

    private static boolean fits(Type type, Position position, Root root, Type declared, IrModule module) {
        DataLayout layout = module.layout();
        if (layout.allocSize(type) == 0 || find(type, position, root, declared, layout) != null) {
            return true;
        }
        if (isLongArray(type, layout)) {
            Position element = position.element(type, Constant.poison(IntType.I32), layout);
            return fits(type.member(0), element, root, declared, module);
        }
        Type composite = inParts(type, module.types());
        if (composite == null) {
            return false;
        }
        module.budget().payForValues((int) composite.memberCount());
        for (int i = 0; i < composite.memberCount(); i++) {
            if (!fits(composite.member(i), position.plus(layout.offsetOf(composite, i)), root, declared, module)) {
                return false;
            }
        }
        return true;
    }

    /** Never finds an aggregate in a block: its Offset and ArrayStride decorations make it unlike any value's type. */
    private static @Nullable Path find(Type type, Position position, Root root, Type declared, DataLayout layout) {
        return type.isAggregate() && root.kind == Root.Kind.BLOCK ? null : Path.to(type, declared, position, layout);
    }

    @Override
    @Nullable
    Value loadWhole(Type type, Position position) {
        Path path = find(type, position, root, root.shape().type(), layout);
        return path == null ? null : builder.bitcast(read(path.part(), chain(path)), type);
    }

    @Override
    boolean storeWhole(Value value, Position position) {
        Path path = find(value.type(), position, root, root.shape().type(), layout);
        if (path != null) {
            Value stored = builder.bitcast(value, path.part());
            write(chain(path), stored);
        }
        return path != null;
    }

    Value pointerTo(Type type, Position position) {
        return chain(Objects.requireNonNull(Path.to(type, root.shape().type(), position, layout)));
    }

    private Value chain(Path path) {
        return variable.chain(path.indices(builder), builder);
    }
}
