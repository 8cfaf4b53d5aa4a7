package dev.spirula.transform.module;

import dev.spirula.ir.AddressSpace;
import dev.spirula.ir.AggregateConstant;
import dev.spirula.ir.Builder;
import dev.spirula.ir.ConstantMapper;
import dev.spirula.ir.Function;
import dev.spirula.ir.FunctionType;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Intrinsic;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.PointerType;
import dev.spirula.ir.Rewriter;
import dev.spirula.ir.Type;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.target.BuiltInGlobals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Moves a kernel module's variables out of address space 0, where SPIR-V has only the variables of functions. One that
 * is only read and written in place goes to constant or global memory, and its accesses follow. If the address of any
 * is passed around, it may meet private ones, and {@link GenericPointers} takes over.
 *
 * <p>Needs dominators to come first and constant expressions to be expanded, and keeps both.
 */
public final class DefaultSpaceGlobals {
    private final IrModule module;

    /** The address space that each variable is to move to. */
    private final Map<GlobalVariable, Integer> spaces = new HashMap<>();

    private boolean escapes;

    private DefaultSpaceGlobals(IrModule module) {
        this.module = module;
    }

    public static void run(IrModule module) {
        DefaultSpaceGlobals pass = new DefaultSpaceGlobals(module);
        for (GlobalVariable variable : module.variables()) {
            if (variable.type().addressSpace() == AddressSpace.FUNCTION && BuiltInGlobals.builtInOf(variable) == null) {
                pass.spaces.put(variable, variable.hasFixedContents() ? AddressSpace.CONSTANT : AddressSpace.GLOBAL);
            }
        }
        if (!pass.spaces.isEmpty()) {
            pass.findEscapes();
            pass.move();
        }
    }

    private void findEscapes() {
        ConstantMapper visitor = new ConstantMapper(global -> {
            escapes |= spaces.containsKey(global);
            return global;
        });
        for (GlobalVariable variable : module.variables()) {
            visitor.mapInitializer(variable);
        }
        for (Function function : module.definitions()) {
            ValueMap<GlobalVariable> roots = new ValueMap<>(function);
            function.forEachInstruction(instruction -> {
                GlobalVariable root = instruction.opcode() == Opcode.GEP ? rootOf(instruction.operand(0), roots) : null;
                if (root != null) {
                    roots.put(instruction, root);
                }
            });
            function.forEachInstruction(instruction -> checkUses(instruction, roots, visitor));
        }
    }

    private @Nullable GlobalVariable rootOf(Value pointer, ValueMap<GlobalVariable> roots) {
        return pointer instanceof GlobalVariable variable && spaces.containsKey(variable)
                ? variable
                : roots.get(pointer);
    }

    private void checkUses(Instruction user, ValueMap<GlobalVariable> roots, ConstantMapper visitor) {
        for (int i = 0; i < user.operandCount(); i++) {
            GlobalVariable root = rootOf(user.operand(i), roots);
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
            case CALL -> isPrintf(user.calledFunction());
            default -> false;
        };
    }

    private static boolean isPrintf(@Nullable Function callee) {
        return callee != null
                && callee.isDeclaration()
                && (callee.name().equals("printf") || callee.name().contains("__spirv_ocl_printf"));
    }

    private void move() {
        Map<GlobalValue, GlobalVariable> moved = new HashMap<>();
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
            GenericPointers.run(module, moved);
            return;
        }
        for (Function function : module.definitions()) {
            Rewriter.rewrite(module, function, instruction -> true, (user, builder) -> follow(user, builder, moved));
        }
    }

    private static Value follow(Instruction user, Builder builder, Map<GlobalValue, GlobalVariable> moved) {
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
            case CALL -> isPrintf(user.calledFunction()) ? callWithOwnTypes(user, builder) : user;
            default -> user;
        };
    }

    /** The declaration of {@code printf} is never written, so each call may have one that fits its arguments. */
    private static Value callWithOwnTypes(Instruction call, Builder builder) {
        FunctionType old = call.call().signature();
        List<Type> parameters = new ArrayList<>();
        for (int i = 0; i < old.parameters().size(); i++) {
            parameters.add(call.operand(i).type());
        }
        Function callee = (Function) call.callee();
        FunctionType signature = builder.types().function(old.result(), parameters, old.isVariadic());
        Function fitting = new Function(callee.name(), (PointerType) callee.type(), signature, callee.position());
        return builder.call(fitting, Arrays.copyOf(call.copyOperands(), call.argumentCount()));
    }
}
