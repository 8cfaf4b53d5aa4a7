package dev.spirula.transform.physical;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.ConstantMapper;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Parameters;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.BuiltInGlobals;
import dev.spirula.target.Target;
import dev.spirula.target.operation.Printf;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Moves a kernel module's variables out of address space 0, which SPIR-V reserves for the variables of functions. Each
 * goes to constant or global memory, and its accesses follow. If any address escapes, it may mix with private pointers,
 * so {@link GenericPointers} takes over. Kernel parameters move too, since the host passes only global memory.
 *
 * <pre>
 * &#64;n = global i32 0   becomes   @n = addrspace(1) global i32 0
 * load i32, ptr @n              load i32, ptr addrspace(1) @n
 * </pre>
 */
public final class DefaultSpaceGlobals {
    private final IrModule module;

    /** The address space that each variable or parameter is to move to. */
    private final Map<Value, Integer> spaces = new IdentityHashMap<>();

    private boolean escapes;

    private DefaultSpaceGlobals(IrModule module) {
        this.module = module;
    }

    public static void run(IrModule module, Target target) {
        DefaultSpaceGlobals pass = new DefaultSpaceGlobals(module);
        for (GlobalVariable variable : module.variables()) {
            if (variable.type().addressSpace() == AddressSpace.FUNCTION && BuiltInGlobals.builtInOf(variable) == null) {
                pass.spaces.put(variable, variable.hasFixedContents() ? AddressSpace.CONSTANT : AddressSpace.GLOBAL);
            }
        }
        for (Function kernel : module.definitions(Function::isKernel)) {
            for (Parameter parameter : kernel.parameters()) {
                if (isBuffer(kernel, parameter) && !(target.hasFunctionPointers() && isCalled(kernel, parameter))) {
                    pass.spaces.put(parameter, AddressSpace.GLOBAL);
                }
            }
        }
        if (!pass.spaces.isEmpty()) {
            pass.findEscapes();
            pass.move();
        }
    }

    private static boolean isBuffer(Function kernel, Parameter parameter) {
        return parameter.type() instanceof PointerType pointer
                && pointer.space() == AddressSpace.FUNCTION
                && !kernel.attributes().parameter(parameter.index()).isPassedInMemory();
    }

    private static boolean isCalled(Function kernel, Parameter parameter) {
        return kernel.anyInstruction(call -> call.opcode() == Opcode.CALL && call.callee() == parameter);
    }

    private void findEscapes() {
        ConstantMapper visitor = new ConstantMapper(global -> {
            escapes |= spaces.containsKey(global);
            return global;
        });
        module.variables().forEach(visitor::mapInitializer);
        for (Function function : module.definitions()) {
            ValueMap<Value> roots = new ValueMap<>(function);
            function.forEachInstruction(instruction -> {
                Value root = instruction.opcode() == Opcode.GEP ? rootOf(instruction.operand(0), roots) : null;
                if (root != null) {
                    roots.put(instruction, root);
                }
            });
            function.forEachInstruction(instruction -> checkUses(instruction, roots, visitor));
        }
    }

    /** The moving variable or parameter that {@code pointer} is a GEP of, or is itself. */
    private @Nullable Value rootOf(Value pointer, ValueMap<Value> roots) {
        return spaces.containsKey(pointer) ? pointer : roots.get(pointer);
    }

    private void checkUses(Instruction user, ValueMap<Value> roots, ConstantMapper visitor) {
        for (int i = 0; i < user.operandCount(); i++) {
            Value root = rootOf(user.operand(i), roots);
            if (root == null) {
                if (user.operand(i) instanceof AggregateConstant aggregate) {
                    visitor.map(aggregate);
                }
            } else if (user.opcode() != Opcode.ADDRSPACE_CAST) {
                escapes |= !takesAnySpace(user, i);
            } else if (user.type().addressSpace() != AddressSpace.CONSTANT) {
                // A pointer to constant memory cannot become generic.
                spaces.put(root, AddressSpace.GLOBAL);
            }
        }
    }

    private static boolean takesAnySpace(Instruction user, int operand) {
        return switch (user.opcode()) {
            case LOAD, STORE, ATOMIC_RMW, CMPXCHG -> operand == 0;
            case GEP -> !user.type().isVector();
            case INTRINSIC ->
                user.is(Intrinsic.MEMSET_PATTERN) ? operand == 0 : !user.type().holdsPointers();
            case SPIRV -> Printf.isCall(user);
            default -> false;
        };
    }

    private void move() {
        Map<GlobalValue, GlobalValue> moved = new HashMap<>();
        module.variables().replaceAll(variable -> {
            Integer space = spaces.get(variable);
            if (space == null) {
                return variable;
            }
            GlobalVariable copy = variable.movedTo(module.types().pointer(escapes ? AddressSpace.GLOBAL : space));
            moved.put(variable, copy);
            return copy;
        });
        if (escapes) {
            GenericPointers.run(module, moved, spaces.keySet());
            return;
        }
        for (Function function : module.definitions()) {
            if (function.isKernel()) {
                moveParameters(function);
            }
            Rewriter.rewrite(module, function, instruction -> true, (user, builder) -> follow(user, builder, moved));
        }
    }

    private void moveParameters(Function kernel) {
        Type global = module.types().pointer(AddressSpace.GLOBAL);
        Replacements replacements = new Replacements(kernel);
        for (Parameter old :
                Parameters.retype(module, kernel, each -> spaces.containsKey(each) ? global : each.type())) {
            replacements.replace(old, kernel.parameters().get(old.index()));
        }
        replacements.apply();
    }

    private static Value follow(Instruction user, Builder builder, Map<GlobalValue, GlobalValue> moved) {
        for (int i = 0; i < user.operandCount(); i++) {
            if (user.operand(i) instanceof GlobalVariable variable) {
                user.setOperand(i, moved.getOrDefault(variable, variable));
            }
        }
        return switch (user.opcode()) {
            case GEP ->
                user.type().isVector() || user.type() == user.operand(0).type()
                        ? user
                        : builder.emitLike(user, user.operand(0).type(), user.copyOperands());
            case ADDRSPACE_CAST -> user.type() == user.operand(0).type() ? user.operand(0) : user;
            default -> user;
        };
    }
}
