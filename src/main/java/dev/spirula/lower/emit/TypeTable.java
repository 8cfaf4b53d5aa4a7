package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.TypeMap;
import dev.spirula.ir.type.VectorType;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.FPEncoding;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.module.Declaration;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.Target;
import java.util.List;
import java.util.Objects;

/** The SPIR-V type of each legal IR type. Thread-safe. */
public final class TypeTable {
    /** The storage class of each address space. */
    private static final int[] STORAGE_CLASSES = {
        StorageClass.Function,
        StorageClass.CrossWorkgroup,
        StorageClass.UniformConstant,
        StorageClass.Workgroup,
        StorageClass.Generic,
        StorageClass.DeviceOnlyINTEL,
        StorageClass.HostOnlyINTEL,
        StorageClass.Input,
        StorageClass.Output,
        StorageClass.CodeSectionINTEL,
        StorageClass.Private,
        StorageClass.StorageBuffer,
        StorageClass.Uniform,
        StorageClass.PushConstant,
        StorageClass.PhysicalStorageBuffer
    };

    private final SpirvModule spirv;
    private final Target target;
    private final boolean untyped;
    private final TypeMap<Integer> ids = new TypeMap<>();

    /** For each pointee, the pointer type in each address space, or 0. Racing threads store the same id. */
    private final TypeMap<int[]> pointerIds = new TypeMap<>();

    private volatile boolean hasGenericPointers;

    TypeTable(SpirvModule spirv, Target target) {
        this.spirv = spirv;
        this.target = target;
        this.untyped = target.hasUntypedPointers();
    }

    /** The id of {@code type}. A pointer points to {@code i8}. */
    public int id(Type type) {
        Integer known = ids.get(type);
        return known != null ? known : ids.put(type, declare(type));
    }

    /** Whether pointers have no pointee in their types, as SPV_KHR_untyped_pointers allows. */
    public boolean hasUntypedPointers() {
        return untyped;
    }

    /** The id of the type of a value that points to {@code pointee} in an address space. */
    public int pointer(Type pointee, int space) {
        return untyped ? spirv.type(Op.TypeUntypedPointerKHR, storageClass(space)) : typedPointer(pointee, space);
    }

    /** Like {@link #pointer}, but typed even if the module uses untyped pointers. */
    public int typedPointer(Type pointee, int space) {
        int[] bySpace = pointerIds.get(pointee);
        if (bySpace == null) {
            bySpace = pointerIds.put(pointee, new int[STORAGE_CLASSES.length]);
        }
        if (space >= bySpace.length || bySpace[space] == 0) {
            int id = spirv.type(Op.TypePointer, storageClass(space), id(pointee));
            bySpace[space] = id;
        }
        return bySpace[space];
    }

    /** The id of a function's type. {@code pointees} says what each parameter points to, if it is a pointer. */
    public int function(FunctionType signature, AttributeList attributes, List<Type> pointees) {
        Words operands = new Words().add(id(signature.result()));
        for (int i = 0; i < signature.parameters().size(); i++) {
            operands.add(parameter(signature.parameters().get(i), attributes.parameter(i), pointees.get(i)));
        }
        return spirv.type(Op.TypeFunction, operands.toArray());
    }

    /** A pointee that an attribute such as {@code byval} states is part of the calling convention. */
    public int parameter(Type type, Attributes attributes, Type pointee) {
        if (!(type instanceof PointerType pointer)) {
            return id(type);
        }
        return attributes.pointee() == null
                ? pointer(pointee, pointer.space())
                : typedPointer(pointee, pointer.space());
    }

    public int storageClass(int space) {
        if (space < 0 || space >= STORAGE_CLASSES.length) {
            throw new InputException("address space " + space + " has no storage class in SPIR-V");
        }
        if (space == AddressSpace.GENERIC) {
            hasGenericPointers = true;
        }
        // Without its extension, a pointer to code holds a number, which a global pointer can carry.
        boolean needsExtension = AddressSpace.isUnified(space) || space == AddressSpace.CODE;
        if (needsExtension && !target.environment().allowsEnumerant("StorageClass", STORAGE_CLASSES[space])) {
            return StorageClass.CrossWorkgroup;
        }
        return space == AddressSpace.STORAGE_BUFFER && target.hasBufferBlocks()
                ? StorageClass.Uniform
                : STORAGE_CLASSES[space];
    }

    /** The signed variant of an integer type, which only the texels of some images need. */
    public int signed(Type type) {
        return spirv.type(Op.TypeInt, type.scalarBits(), 1);
    }

    /** Whether any pointer so far has been generic. */
    public boolean hasGenericPointers() {
        return hasGenericPointers;
    }

    private int declare(Type type) {
        if (type.isVoid()) {
            return spirv.type(Op.TypeVoid);
        } else if (type instanceof IntType) {
            return type == IntType.I1 ? spirv.type(Op.TypeBool) : spirv.type(Op.TypeInt, type.scalarBits(), 0);
        } else if (type == FloatType.BFLOAT) {
            return spirv.type(Op.TypeFloat, type.scalarBits(), FPEncoding.BFloat16KHR);
        } else if (type instanceof FloatType && type.scalarBits() <= Long.SIZE) {
            return spirv.type(Op.TypeFloat, type.scalarBits());
        } else if (type instanceof PointerType pointer) {
            return pointer(IntType.I8, pointer.space());
        } else if (type instanceof VectorType) {
            // Only the form that SPV_EXT_long_vector adds can have a single lane.
            return type.lanes() == 1
                    ? spirv.type(Op.TypeVectorIdEXT, id(type.scalar()), length(1))
                    : spirv.type(Op.TypeVector, id(type.scalar()), type.lanes());
        } else if (type instanceof ArrayType array) {
            return spirv.type(Op.TypeArray, id(array.element()), length(array.memberCount()));
        } else if (type instanceof StructType struct) {
            return declareStruct(struct);
        } else if (type instanceof TargetType handle) {
            return new HandleTypes(this, spirv, target).declare(handle);
        }
        throw new InputException("SPIR-V has no type for " + type);
    }

    /** The id of an array's length, or of another constant in a type. */
    public int length(long length) {
        Type type = length >>> Integer.SIZE == 0 ? IntType.I32 : IntType.I64;
        return spirv.constant(Op.Constant, id(type), Literals.of(type, length));
    }

    private int declareStruct(StructType struct) {
        if (struct.isOpaque()) {
            return spirv.type(Op.TypeOpaque, Words.ofString(Objects.requireNonNullElse(struct.name(), "")));
        }
        Words members = new Words();
        for (Type member : struct.members()) {
            members.add(id(member));
        }
        if (struct.members().isEmpty() && target.runsOnVulkan()) {
            // Mesa refuses a value without members. Nothing reads this one.
            members.add(id(IntType.I32));
        }
        Declaration declaration =
                spirv.declare(Op.TypeStruct, 0, members.toArray()).name(struct.name());
        if (struct.isPacked() && !target.runsOnVulkan()) {
            declaration.decorate(Decoration.CPacked);
        }
        return declaration.intern();
    }
}
