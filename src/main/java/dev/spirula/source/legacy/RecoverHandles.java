package dev.spirula.source.legacy;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each image, sampler, event, queue and pipe its target type, which the lowering needs. Before LLVM 17 these were
 * plain pointers, and a sampler could be an integer.
 *
 * <pre>
 * get_image_width(ptr addrspace(1) %i)   becomes   get_image_width(target("spirv.Image", void, 1, ...) %i)
 * </pre>
 */
public final class RecoverHandles {
    private final IrModule module;
    private final HandleInference handles;

    /** The declarations added so far, by name and signature. The passes of all functions share this map. */
    private final Map<List<Object>, Function> declared;

    private final Function function;
    private final Builder prologue;

    /** The values that have been given their target types. */
    private final Set<Value> recovered = new HashSet<>();

    private RecoverHandles(
            IrModule module, HandleInference handles, Map<List<Object>, Function> declared, Function function) {
        this.module = module;
        this.handles = handles;
        this.declared = declared;
        this.function = function;
        this.prologue = new Builder(module, function);
    }

    public static void run(IrModule module) {
        HandleInference handles = new HandleInference(module);
        if (!handles.solve()) {
            return;
        }
        Map<List<Object>, Function> declared = new HashMap<>();
        List<RecoverHandles> passes = new ArrayList<>();
        for (Function function : module.definitions()) {
            passes.add(new RecoverHandles(module, handles, declared, function));
        }
        Refusals.forEach(passes, RecoverHandles::retypeHeader);
        Refusals.forEach(passes, RecoverHandles::retypeBody);
    }

    private void retypeBody() {
        Rewriter.rewrite(module, function, instruction -> true, this::retype);
        prologue.prependToEntry();
        function.forEachInstruction(this::checkOperands);
    }

    private Type typeOf(Value value) {
        return Objects.requireNonNullElse(handles.typeOf(value), value.type());
    }

    private void retypeHeader() {
        List<Parameter> old = function.parameters();
        List<Type> parameters = old.stream().map(this::typeOf).toList();
        Type result = Objects.requireNonNullElse(
                handles.typeOf(function), function.signature().result());
        FunctionType signature =
                module.types().function(result, parameters, function.signature().isVariadic());
        if (signature == function.signature()) {
            return;
        }
        setSignature(function, signature);
        Replacements replacements = new Replacements(function);
        for (Parameter parameter : old) {
            Parameter received = function.parameters().get(parameter.index());
            received.setName(parameter.name());
            replacements.replace(parameter, received);
            if (received.type() != parameter.type()) {
                recovered.add(received);
            }
        }
        replacements.apply();
    }

    /** A handle cannot keep the attributes of a pointer. */
    private static void setSignature(Function function, FunctionType signature) {
        AttributeList old = function.attributes();
        List<Attributes> parameters = new ArrayList<>();
        for (Type type : signature.parameters()) {
            parameters.add(type instanceof TargetType ? Attributes.NONE : old.parameter(parameters.size()));
        }
        Attributes result = signature.result() instanceof TargetType ? Attributes.NONE : old.result();
        function.setAttributes(new AttributeList(old.function(), result, parameters));
        function.setSignature(signature);
    }

    private Value retype(Instruction instruction, Builder builder) {
        Value result = switch (instruction.opcode()) {
            case ALLOCA -> allocate(instruction, builder);
            case CALL -> call(instruction, builder);
            case STORE -> withOperand(instruction, 1, contentOf(instruction.operand(0)));
            case RET -> withOperand(instruction, 0, handles.typeOf(function));
            default -> handles.typeOf(instruction) == null ? instruction : define(instruction, builder);
        };
        if (result.type() != instruction.type()) {
            recovered.add(result);
        }
        return result;
    }

    private Value allocate(Instruction variable, Builder builder) {
        TargetType content = handles.contentOf(variable);
        if (content == null) {
            return variable;
        }
        Detail allocation = new Detail.Allocation(content, variable.allocation().alignment());
        return builder.emit(Opcode.ALLOCA, variable.type(), allocation, variable.operand(0));
    }

    private static @Nullable TargetType contentOf(Value pointer) {
        return pointer instanceof Instruction variable
                        && variable.opcode() == Opcode.ALLOCA
                        && variable.allocation().type() instanceof TargetType handle
                ? handle
                : null;
    }

    private Instruction withOperand(Instruction instruction, int index, @Nullable TargetType type) {
        if (type != null) {
            instruction.setOperand(index, as(type, instruction.operand(index)));
        }
        return instruction;
    }

    /**
     * Converts a constant to a handle type: an integer describes a sampler, and a pointer stands for the null handle.
     */
    private Value as(Type type, Value value) {
        if (!(type instanceof TargetType) || !(value instanceof Constant) || !HandleInference.canHold(value.type())) {
            return value;
        }
        if (value instanceof IntConstant) {
            FunctionType signature = module.types().function(type, List.of(IntType.I32), false);
            return prologue.call(declare("__translate_sampler_initializer", signature, function.position()), value);
        }
        return Constant.zero(type);
    }

    private Value load(Instruction load, Type type, Builder builder) {
        if (load.type() instanceof PointerType || contentOf(load.operand(0)) != null) {
            return builder.emitLike(load, type, load.operand(0));
        } else if (load.operand(0) instanceof GlobalVariable variable
                && variable.isConstant()
                && variable.initializer() instanceof IntConstant bits) {
            return as(type, bits);
        }
        throw misuse(load, type);
    }

    private Value define(Instruction instruction, Builder builder) {
        Type type = typeOf(instruction);
        Value[] operands = instruction.copyOperands();
        return switch (instruction.opcode()) {
            case BITCAST, ADDRSPACE_CAST -> as(type, operands[0]);
            case LOAD -> load(instruction, type, builder);
            case PHI, SELECT, FREEZE -> {
                Arrays.setAll(operands, i -> as(type, operands[i]));
                yield builder.emitLike(instruction, type, operands);
            }
            default -> throw misuse(instruction, type);
        };
    }

    private Value call(Instruction call, Builder builder) {
        Function callee = call.calledFunction();
        if (callee == null) {
            return call;
        }
        Value[] arguments = Arrays.copyOf(call.copyOperands(), call.argumentCount());
        List<Type> parameters = new ArrayList<>(call.call().signature().parameters());
        for (int i = 0; i < parameters.size(); i++) {
            Type wanted = callee.isDeclaration()
                    ? handles.statedParameter(callee, i)
                    : callee.parameters().get(i).type();
            arguments[i] = wanted == null ? arguments[i] : as(wanted, arguments[i]);
            parameters.set(i, arguments[i].type());
        }
        FunctionType signature = module.types()
                .function(typeOf(call), parameters, callee.signature().isVariadic());
        if (signature == call.call().signature()) {
            return call;
        } else if (callee.isDeclaration()) {
            return builder.callLike(call, variant(callee, signature), arguments);
        } else if (signature != callee.signature()) {
            throw new InputException("'" + callee.name() + "' is called with handles of different types");
        }
        return builder.callLike(call, callee, arguments);
    }

    private Function variant(Function declaration, FunctionType signature) {
        Function variant = declare(declaration.name(), signature, declaration.position());
        variant.setLinkage(declaration.linkage());
        variant.setAttributes(declaration.attributes());
        setSignature(variant, signature);
        return variant;
    }

    private Function declare(String name, FunctionType signature, int position) {
        return declared.computeIfAbsent(List.of(name, signature), unused -> {
            PointerType type = module.types().pointer(module.layout().programSpace());
            Function declaration = new Function(name, type, signature, position);
            declaration.setConvention(CallingConvention.SPIR_FUNC);
            module.functions().add(declaration);
            return declaration;
        });
    }

    private void checkOperands(Instruction user) {
        for (int i = 0; i < user.operandCount(); i++) {
            Value operand = user.operand(i);
            boolean allowed = switch (user.opcode()) {
                case CALL -> i < user.argumentCount() && user.calledFunction() != null;
                case RET -> true;
                case PHI, SELECT, FREEZE -> operand.type() == user.type();
                case STORE -> i == 1;
                default -> false;
            };
            if (!allowed && recovered.contains(operand)) {
                throw misuse(user, operand.type());
            }
        }
    }

    private static InputException misuse(Instruction instruction, Type handle) {
        return new InputException(
                instruction.position(),
                "this value stands for " + handle + ", on which SPIR-V has no '"
                        + instruction.opcode().keyword() + "'");
    }
}
