package dev.spirula.transform.physical;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.analysis.FlowGraph;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.PointerType;
import dev.spirula.target.Target;
import dev.spirula.target.operation.Printf;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Makes {@code printf} take its strings from constant memory, as OpenCL requires, though HIP and SYCL put literals in
 * global memory. Each printed literal gets a twin in constant memory, as does each GEP, select and phi on the way.
 *
 * <pre>
 * printf(select %c, @yes, @no)   becomes   printf(select %c, @yes.twin, @no.twin)
 * </pre>
 */
public final class ConstantStrings {
    private final IrModule module;
    private final PointerType constant;
    private final Map<Value, Value> twins = new IdentityHashMap<>();

    private ConstantStrings(IrModule module) {
        this.module = module;
        this.constant = module.types().pointer(AddressSpace.CONSTANT);
    }

    public static void run(IrModule module, Target target) {
        if (!target.allowsExtension("SPV_EXT_relaxed_printf_string_address_space")) {
            ConstantStrings pass = new ConstantStrings(module);
            for (Function function : module.definitions(
                    function -> function.mayContain(Opcode.SPIRV) && function.anyInstruction(Printf::isCall))) {
                pass.rewrite(function);
            }
        }
    }

    private void rewrite(Function function) {
        Object unknown = new Object();
        FlowGraph forwards = new FlowGraph();
        FlowGraph backwards = new FlowGraph();
        function.forEachInstruction(instruction -> {
            for (Value source : sources(instruction)) {
                forwards.add(isStep(source) || isLiteral(source) ? source : unknown, instruction);
                backwards.add(instruction, source);
            }
        });
        Set<Object> notLiteral = forwards.reachedFrom(unknown);
        Object printed = new Object();
        Map<Instruction, BitSet> moved = new IdentityHashMap<>();
        function.forEachInstruction(call -> {
            BitSet strings = Printf.isCall(call) ? misplacedStrings(call, notLiteral) : new BitSet();
            for (int i = strings.nextSetBit(0); i >= 0; i = strings.nextSetBit(i + 1)) {
                backwards.add(printed, call.operand(i));
                moved.put(call, strings);
            }
        });
        Set<Object> steps = backwards.reachedFrom(printed);
        List<Instruction> phis = new ArrayList<>();
        Rewriter.rewrite(module, function, each -> steps.contains(each) || moved.containsKey(each), (each, builder) -> {
            BitSet strings = moved.get(each);
            return strings != null ? print(each, strings) : addTwin(each, phis, builder);
        });
        phis.forEach(this::useTwins);
    }

    private static BitSet misplacedStrings(Instruction call, Set<Object> notLiteral) {
        String format = call.argumentCount() == 0 ? null : Addresses.text(call.operand(0));
        BitSet addresses = Printf.argumentsFor('p', format == null ? "" : format);
        BitSet strings = new BitSet();
        for (int i = 0; i < call.argumentCount(); i++) {
            Value argument = call.operand(i);
            strings.set(
                    i,
                    (isStep(argument) ? !notLiteral.contains(argument) : isLiteral(argument))
                            && argument.type().addressSpace() != AddressSpace.CONSTANT
                            && !addresses.get(i));
        }
        return strings;
    }

    private static boolean isLiteral(Value value) {
        return value instanceof GlobalVariable variable
                && variable.hasFixedContents()
                && !Objects.requireNonNull(variable.initializer()).isSymbolic();
    }

    /** Whether {@code value} is one step on the way from a literal to a call. */
    private static boolean isStep(Value value) {
        return value instanceof Instruction step
                && step.type() instanceof PointerType
                && switch (step.opcode()) {
                    case ADDRSPACE_CAST, GEP, SELECT, PHI -> true;
                    default -> false;
                };
    }

    /** The pointers that {@code instruction} derives its result from. */
    private static List<Value> sources(Instruction instruction) {
        List<Value> sources = new ArrayList<>();
        for (int i = 0; isStep(instruction) && i < instruction.operandCount(); i++) {
            if (instruction.operand(i).type() instanceof PointerType) {
                sources.add(instruction.operand(i));
            }
        }
        return sources;
    }

    /** A phi's twin gets its operands last, since their twins may not exist yet. */
    private Value addTwin(Instruction step, List<Instruction> phis, Builder builder) {
        if (step.opcode() == Opcode.ADDRSPACE_CAST) {
            twins.put(step, twin(step.operand(0)));
            return step;
        }
        Instruction twin = builder.emitLike(step, constant, step.copyOperands());
        twins.put(step, twin);
        if (step.opcode() == Opcode.PHI) {
            phis.add(twin);
        } else {
            useTwins(twin);
        }
        return step;
    }

    private void useTwins(Instruction user) {
        for (int i = 0; i < user.operandCount(); i++) {
            if (user.operand(i).type() instanceof PointerType) {
                user.setOperand(i, twin(user.operand(i)));
            }
        }
    }

    private Value twin(Value pointer) {
        if (!(pointer instanceof GlobalVariable literal)) {
            return Objects.requireNonNull(twins.get(pointer));
        }
        return literal.type() == constant
                ? literal
                : twins.computeIfAbsent(
                        literal, key -> ConstantSpaceCasts.addTwin(module, literal, AddressSpace.CONSTANT));
    }

    private Value print(Instruction call, BitSet strings) {
        for (int i = strings.nextSetBit(0); i >= 0; i = strings.nextSetBit(i + 1)) {
            call.setOperand(i, twin(call.operand(i)));
        }
        return call;
    }
}
