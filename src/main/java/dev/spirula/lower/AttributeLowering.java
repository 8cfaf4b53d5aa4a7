package dev.spirula.lower;

import dev.spirula.ir.Function;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.FunctionControl;
import dev.spirula.spirv.FunctionParameterAttribute;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.module.FunctionCode;

/** Lowers attributes: those of the parameter or result {@code id} to decorations, a function's to its control mask. */
record AttributeLowering(FunctionCode code, int id, Attributes attributes) {
    static int control(Function function, Environment environment) {
        // LLVM adds attributes to an intrinsic in bitcode. Ignoring them makes text and bitcode compile alike.
        if (function.name().startsWith(Intrinsic.PREFIX)) {
            return FunctionControl.None;
        }
        Attributes attributes = function.attributes().function();
        boolean unoptimized =
                attributes.has(Attribute.OPTIMIZE_NONE) && environment.allowsCapability(Capability.OptNoneEXT);
        return inlining(attributes) | purity(attributes) | (unoptimized ? FunctionControl.OptNoneEXT : 0);
    }

    private static int inlining(Attributes function) {
        if (function.has(Attribute.NO_INLINE)) {
            return FunctionControl.DontInline;
        }
        return function.has(Attribute.ALWAYS_INLINE) ? FunctionControl.Inline : FunctionControl.None;
    }

    /** Drivers may merge or move a pure call, so a convergent function is never marked pure. */
    private static int purity(Attributes function) {
        if (function.has(Attribute.CONVERGENT)) {
            return FunctionControl.None;
        } else if (function.has(Attribute.READ_NONE)) {
            return FunctionControl.Const;
        }
        return function.has(Attribute.READ_ONLY) ? FunctionControl.Pure : FunctionControl.None;
    }

    /** Only for OpenCL: Vulkan has no {@code FuncParamAttr}. */
    void decorate(Type type, boolean ofKernel) {
        if (type instanceof IntType && type != IntType.I1) {
            add(Attribute.ZERO_EXTEND, FunctionParameterAttribute.Zext);
            add(Attribute.SIGN_EXTEND, FunctionParameterAttribute.Sext);
        } else if (type instanceof PointerType) {
            add(Attribute.BY_VALUE, FunctionParameterAttribute.ByVal);
            if (ofKernel) {
                // The host passes a byref argument as bytes, like a byval one.
                add(Attribute.BY_REFERENCE, FunctionParameterAttribute.ByVal);
            }
            add(Attribute.STRUCT_RETURN, FunctionParameterAttribute.Sret);
            add(Attribute.NO_ALIAS, FunctionParameterAttribute.NoAlias);
            add(Attribute.NO_CAPTURE, FunctionParameterAttribute.NoCapture);
            add(Attribute.READ_ONLY, FunctionParameterAttribute.NoWrite);
        }
    }

    private void add(Attribute attribute, int value) {
        if (attributes.has(attribute)) {
            code.decorate(id, Decoration.FuncParamAttr, value);
        }
    }
}
