package dev.spirula.transform.physical;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.ConstantMapper;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Parameters;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.transform.normalize.ExpandConstantExpressions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes every pointer into address space 0 a generic one, in values, signatures and initializers, so that it can point
 * to a variable that has moved to global memory as well as to private memory. Both kinds have the same size, so the
 * layout of memory stays. A kernel's parameter cannot be generic, and is cast.
 */
final class GenericPointers {
    private final IrModule module;
    private final Types types;
    private final PointerType plain;
    private final PointerType generic;
    private final Map<Type, Type> mappedTypes = new HashMap<>();
    private final ConstantMapper constants;

    private GenericPointers(IrModule module, Map<GlobalValue, GlobalValue> moved) {
        this.module = module;
        this.types = module.types();
        this.plain = types.pointer(AddressSpace.FUNCTION);
        this.generic = types.pointer(AddressSpace.GENERIC);
        this.constants = new ConstantMapper(global -> asGeneric(global, moved), this::map);
    }

    /**
     * @param moved the variable in global memory that stands for each one that was in address space 0
     * @param buffers includes the kernel parameters that move to global memory
     */
    static void run(IrModule module, Map<GlobalValue, GlobalValue> moved, Set<Value> buffers) {
        GenericPointers pass = new GenericPointers(module, moved);
        module.variables().forEach(pass.constants::mapInitializer);
        for (Function function : module.functions()) {
            pass.mapFunction(function, buffers);
        }
    }

    private Constant asGeneric(GlobalValue global, Map<GlobalValue, GlobalValue> moved) {
        if (global.type() != plain) {
            return global;
        }
        return ConstantExpression.cast(Opcode.ADDRSPACE_CAST, moved.getOrDefault(global, global), generic);
    }

    private Type map(Type type) {
        Type mapped = mappedTypes.get(type);
        if (mapped == null) {
            mapped = rebuild(type);
            mappedTypes.put(type, mapped);
        }
        return mapped;
    }

    private Type rebuild(Type type) {
        if (type instanceof FunctionType signature) {
            List<Type> parameters =
                    signature.parameters().stream().map(this::map).toList();
            return types.function(map(signature.result()), parameters, signature.isVariadic());
        }
        if (type.isAggregate()) {
            return types.mapMembers(type, this::map);
        }
        return type.scalar() == plain ? types.withScalar(type, generic) : type;
    }

    private void mapFunction(Function function, Set<Value> buffers) {
        function.setResult(types, map(function.signature().result()));
        List<Parameter> old = Parameters.retype(module, function, parameter -> {
            if (buffers.contains(parameter)) {
                return types.pointer(AddressSpace.GLOBAL);
            }
            return function.isKernel() && parameter.type() == plain ? plain : map(parameter.type());
        });
        if (function.isDeclaration()) {
            return;
        }
        Rewriter.rewrite(module, function, instruction -> true, this::mapInstruction);

        Builder builder = new Builder(module, function);
        Replacements replacements = new Replacements(function);
        for (Parameter parameter : old) {
            Parameter received = function.parameters().get(parameter.index());
            replacements.replace(parameter, builder.cast(Opcode.ADDRSPACE_CAST, received, map(parameter.type())));
        }
        builder.prependToEntry();
        replacements.apply();
        ExpandConstantExpressions.run(module, function);
    }

    private Value mapInstruction(Instruction instruction, Builder builder) {
        Function callee = instruction.calledFunction();
        constants.mapOperands(instruction);
        Type type = map(instruction.type());
        if (instruction.opcode() == Opcode.CALL) {
            if (callee != null) {
                instruction.setOperand(instruction.argumentCount(), callee);
            }
            Detail.Call call = instruction.call();
            Detail detail = new Detail.Call((FunctionType) map(call.signature()), call.convention(), call.attributes());
            Instruction mapped = builder.emit(Opcode.CALL, type, detail, instruction.copyOperands());
            mapped.setFlags(instruction.flags());
            mapped.setAttachments(instruction.attachments());
            return mapped;
        }
        if (instruction.opcode() == Opcode.ADDRSPACE_CAST
                && map(instruction.operand(0).type()) == type) {
            return instruction.operand(0);
        }
        boolean makesPrivate =
                instruction.opcode() == Opcode.ALLOCA || instruction.is(Intrinsic.GENERIC_CAST_TO_PTR_EXPLICIT);
        Value result =
                builder.emitLike(instruction, makesPrivate ? instruction.type() : type, instruction.copyOperands());
        return builder.cast(Opcode.ADDRSPACE_CAST, result, type);
    }
}
