package dev.spirula.lower;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.operation.Flags;
import dev.spirula.lower.debug.DebugInfo;
import dev.spirula.lower.debug.FunctionDebugInfo;
import dev.spirula.lower.emit.Addressing;
import dev.spirula.lower.emit.DecorationRules.Site;
import dev.spirula.lower.emit.Decorations;
import dev.spirula.lower.emit.Directive;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.lower.extension.InstructionHints;
import dev.spirula.spirv.module.FunctionCode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers one function, handing each instruction to the class that knows its kind. */
final class FunctionLowering {
    private final FunctionEmitter out;
    private final Addressing addressing;
    private final ArithmeticLowering arithmetic;
    private final FastMath fastMath;
    private final CompositeLowering composites;
    private final PointerLowering pointers;
    private final MemoryLowering memory;
    private final CallLowering calls;
    private final IntrinsicLowering intrinsics;
    private final OperationLowering operations;
    private final PhiLowering phis;
    private final BranchLowering branches;

    private FunctionLowering(FunctionEmitter out, Addressing addressing) {
        this.out = out;
        this.addressing = addressing;
        this.fastMath = new FastMath(out);
        this.arithmetic = new ArithmeticLowering(out, fastMath);
        this.composites = new CompositeLowering(out);
        this.pointers = new PointerLowering(out);
        this.memory = new MemoryLowering(out, addressing);
        this.calls = new CallLowering(out, addressing);
        this.intrinsics = new IntrinsicLowering(out, fastMath, memory);
        this.operations = new OperationLowering(out);
        this.phis = new PhiLowering(out);
        this.branches = new BranchLowering(out, addressing);
    }

    static FunctionCode run(
            ModuleEmitter module, Addressing addressing, @Nullable DebugInfo debugInfo, Function function) {
        try {
            FunctionEmitter out = FunctionHeader.open(module, function);
            new FunctionLowering(out, addressing).lowerBody(debugInfo == null ? null : debugInfo.open(out));
            out.code().finish();
            return out.code();
        } catch (InputException e) {
            throw e.orAt(function.position());
        }
    }

    private void lowerBody(@Nullable FunctionDebugInfo debugInfo) {
        for (Block block : out.function().blocks()) {
            out.enter(block);
            if (debugInfo != null) {
                debugInfo.enter(block);
            }
            List<Instruction> instructions = block.instructions();
            for (int i = 0; i < instructions.size(); i++) {
                if (debugInfo != null) {
                    debugInfo.precede(instructions.get(i));
                }
                lower(instructions.get(i), block);
            }
        }
        phis.finish();
    }

    private void lower(Instruction instruction, Block block) {
        out.code().at(instruction.position());
        try {
            int id = dispatch(instruction, block);
            out.define(instruction, id);
            if (instruction.has(Flags.FAST_MATH)) {
                fastMath.decorateOther(instruction, id);
            }
            if (instruction.attachments() != Attachments.NONE) {
                decorate(instruction, id);
            }
        } catch (InputException e) {
            throw e.orAt(instruction.position());
        }
    }

    /** Returns the id of the instruction's result, or 0 if it has none. */
    private int dispatch(Instruction instruction, Block block) {
        return switch (instruction.opcode()) {
            case RET, BR, SWITCH, UNREACHABLE -> {
                phis.leave(block);
                branches.terminate(block, instruction);
                yield 0;
            }
            case PHI -> phis.begin(instruction);
            case ADD, SUB, MUL, UDIV, SDIV, UREM, SREM, SHL, LSHR, ASHR, AND, OR, XOR ->
                arithmetic.integer(instruction);
            case FADD, FSUB, FMUL, FDIV, FREM, FNEG -> arithmetic.real(instruction);
            case TRUNC, ZEXT, SEXT, FP_TRUNC, FP_EXT, FP_TO_UI, FP_TO_SI, UI_TO_FP, SI_TO_FP ->
                arithmetic.convert(instruction);
            case ICMP -> arithmetic.compareIntegers(instruction);
            case FCMP -> arithmetic.compareFloats(instruction);
            case BITCAST -> composites.reinterpret(instruction);
            case FREEZE -> composites.freeze(instruction);
            case SELECT -> composites.select(instruction);
            case EXTRACT_ELEMENT -> composites.extractLane(instruction);
            case INSERT_ELEMENT -> composites.insertLane(instruction);
            case SHUFFLE -> composites.shuffle(instruction);
            case EXTRACT_VALUE, INSERT_VALUE -> composites.accessMember(instruction);
            case ALLOCA -> pointers.allocate(instruction);
            case GEP -> addressing.offset(out, instruction);
            case PTR_TO_INT, INT_TO_PTR -> pointers.convert(instruction);
            case ADDRSPACE_CAST -> pointers.castSpace(instruction);
            case LOAD -> memory.load(instruction);
            case STORE -> memory.store(instruction);
            case ATOMIC_RMW -> memory.modify(instruction);
            case CMPXCHG -> memory.compareExchange(instruction);
            case FENCE -> memory.fence(instruction);
            case CALL -> calls.call(instruction);
            case INTRINSIC -> intrinsics.call(instruction);
            case SPIRV -> operations.lower(instruction, block);
            case VA_ARG -> throw new InputException("SPIR-V has no variadic functions");
        };
    }

    private void decorate(Instruction instruction, int id) {
        // Parsed even if there is no id to decorate, so that malformed decorations are always refused.
        List<Directive> stated = Decorations.of(instruction.attachments(), Site.of(instruction.opcode()), out.module());
        if (FunctionEmitter.isLocal(id)) {
            InstructionHints.decorate(out, instruction, id);
            Decorations.apply(stated, out.code(), id);
        }
    }
}
