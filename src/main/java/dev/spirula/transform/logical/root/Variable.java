package dev.spirula.transform.logical.root;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.logical.root.Address.Descriptor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A declared variable, from which access chains start.
 *
 * @param type the type of the whole variable
 * @param descriptor the first index of every chain, if the variable is an array of resources
 */
public record Variable(Value pointer, Type type, @Nullable Descriptor descriptor) {
    public static Variable of(RootAccess access) {
        Root root = access.root();
        Type type = root.variable() instanceof GlobalVariable global
                ? global.valueType()
                : root.shape().type();
        Descriptor descriptor = root.isArrayOfResources() ? access.address().descriptor() : null;
        return new Variable(root.variable(), type, descriptor);
    }

    public Value chain(List<Value> indices, Builder builder) {
        List<Value> all = new ArrayList<>(List.of(IntConstant.i32(0)));
        if (descriptor != null) {
            Value index = descriptor.index();
            // Each chain marks the index again, since structuring may send it through a variable and lose the mark.
            boolean mark = descriptor.isNonUniform() && !(index instanceof Constant);
            all.add(mark ? builder.intrinsic(Intrinsic.NON_UNIFORM_INDEX, IntType.I32, index) : index);
        }
        all.addAll(indices);
        return all.size() == 1 ? pointer : builder.gep(type, pointer, all.toArray(new Value[0]));
    }
}
