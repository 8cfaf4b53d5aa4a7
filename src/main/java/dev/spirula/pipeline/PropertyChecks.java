package dev.spirula.pipeline;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Block;
import dev.spirula.ir.Construct;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.InstructionFilter;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Local;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.source.ResolveBuiltins;
import dev.spirula.source.builtin.Builtin;
import dev.spirula.spirv.Op;
import dev.spirula.target.BuiltInGlobals;
import dev.spirula.target.Target;
import dev.spirula.transform.OrderBlocks;
import dev.spirula.transform.Property;
import dev.spirula.transform.expand.ExpandIntrinsics;
import dev.spirula.transform.expand.atomic.ExpandAtomics;
import dev.spirula.transform.legalize.LegalTypes;
import dev.spirula.transform.legalize.Legality;
import dev.spirula.transform.limits.SplitLongSwitches;
import dev.spirula.transform.normalize.AdaptCalls;
import dev.spirula.transform.normalize.WrapCalledKernels;
import dev.spirula.transform.stack.CallCycles;
import java.util.Arrays;
import java.util.function.Predicate;

/** Tells whether a module has a {@link Property}. Each answer reads the whole module. */
record PropertyChecks(IrModule module, Target target) {
    boolean holds(Property property) {
        LegalTypes legal = new LegalTypes(module.layout(), target);
        return switch (property) {
            case ORDERED_BLOCKS -> noBody(function -> !OrderBlocks.isOrdered(function));
            case NO_ALIASES -> module.aliases().isEmpty();
            case AGREEING_CALLS -> noInstruction(AdaptCalls::isMismatched);
            case NO_VARIADIC_DEFINITIONS ->
                noBody(function -> function.signature().isVariadic());
            case RESOLVED_BUILTINS -> noInstruction(this::callsBuiltin);
            case NO_CALLED_ENTRY_POINTS -> noInstruction(WrapCalledKernels::callsKernel);
            case NO_CONSTANT_EXPRESSIONS -> noInstruction(PropertyChecks::usesConstantExpression);
            case PLACED_VARIABLES -> module.variables().stream().noneMatch(PropertyChecks::isMisplaced);
            case FIXED_ALLOCAS -> target.hasRunTimeAllocation() || noInstruction(PropertyChecks::allocatesAtRunTime);
            case NO_RECURSION ->
                target.hasFunctionPointers()
                        || CallCycles.of(module, Workers.SERIAL).isEmpty();
            case NO_TRAPS -> noInstruction(call -> call.is(Intrinsic.TRAP) || call.is(Intrinsic.UBSANTRAP));
            case NATIVE_ATOMICS ->
                noBody(function ->
                        function.anyInstruction(access -> ExpandAtomics.isForeign(access, function, target)));
            case NATIVE_INTRINSICS -> noInstruction(call -> ExpandIntrinsics.isForeign(call, target));
            case LEGAL_VECTORS -> noValue(type -> type.isVector() && !target.isLegalVectorLength(type.lanes()));
            case ROUND_WIDTHS ->
                noValue(type -> type instanceof IntType
                        && !legal.isLegalValue(type)
                        && type.scalarBits() != LegalTypes.roundUpWidth(type.scalarBits()));
            case LEGAL_TYPES -> noValue(type -> !legal.isLegalValue(type));
            case LEGAL_USES -> noBody(function -> !new Legality(legal).isLegal(function));
            case LOGICAL_POINTERS -> noInstruction(PropertyChecks::computesPointer);
            case SHORT_SWITCHES -> noInstruction(SplitLongSwitches::isTooLong);
            case STRUCTURED -> noBody(PropertyChecks::lacksConstruct);
            case TYPED_HANDLES,
                    SPECIAL_LISTS,
                    STATED_CALLS,
                    STATED_OPERATIONS,
                    SPECIAL_GLOBALS_APPLIED,
                    MARKED_ALLOCAS,
                    EXPOSED_REFERENCES,
                    ORDERED_VARIABLES,
                    LAYOUT_FREE,
                    LEGAL_AGGREGATES,
                    SIMPLE_WIDE_OPERATIONS,
                    PINNED_FREEZES -> true;
        };
    }

    private boolean noBody(Predicate<Function> isFaulty) {
        return module.definitions(isFaulty).isEmpty();
    }

    private boolean noInstruction(InstructionFilter isFaulty) {
        return noBody(function -> function.anyInstruction(isFaulty));
    }

    private boolean noValue(Predicate<Type> isFaulty) {
        return noInstruction(instruction -> isFaulty.test(instruction.type()));
    }

    /** A row for any ending may find that a name is of no builtin after all. */
    private boolean callsBuiltin(Instruction call) {
        Builtin row = ResolveBuiltins.rowOf(call, module, target);
        return row != null && !row.row().patterns().getFirst().endsWith("*");
    }

    private static boolean usesConstantExpression(Instruction instruction) {
        return Arrays.stream(instruction.copyOperands()).anyMatch(ConstantExpression.class::isInstance);
    }

    private static boolean isMisplaced(GlobalVariable variable) {
        int space = variable.type().addressSpace();
        return (space == AddressSpace.FUNCTION || space == AddressSpace.GENERIC)
                && BuiltInGlobals.builtInOf(variable) == null;
    }

    private static boolean allocatesAtRunTime(Instruction alloca) {
        return alloca.opcode() == Opcode.ALLOCA
                && alloca.operand(0) instanceof Local count
                && !(count instanceof Instruction source && source.isSpirv(Op.SpecConstant));
    }

    private static boolean computesPointer(Instruction instruction) {
        return switch (instruction.opcode()) {
            case ALLOCA -> false;
            case GEP -> instruction.operand(0) instanceof Instruction base && base.opcode() != Opcode.ALLOCA;
            default ->
                instruction.type().holdsPointers()
                        && !instruction.is(Intrinsic.TEXEL_POINTER)
                        && !instruction.is(Intrinsic.DEVICE_POINTER);
        };
    }

    private static boolean lacksConstruct(Function function) {
        for (Block block : function.blocks()) {
            Instruction terminator = block.terminator();
            boolean lacks = terminator.opcode() == Opcode.SWITCH && block.construct() == null;
            for (int i = 0; i < terminator.successorCount(); i++) {
                Construct loop = terminator.successor(i).construct();
                lacks |= terminator.successor(i).index() <= block.index()
                        && (loop == null || loop.continueTarget() != block);
            }
            if (lacks) {
                return true;
            }
        }
        return false;
    }
}
