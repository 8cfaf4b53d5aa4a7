package dev.spirula.ir.verify;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.operation.Opcode;

/**
 * Checks the invariants that every later step relies on. They are among LLVM's own, so valid LLVM IR always passes.
 *
 * <p><b>Globals.</b> A declaration has external linkage. An initialiser has its variable's type, which is sized. An
 * alias has the type of its aliasee and does not lead back to itself. A kernel returns nothing and is not variadic. A
 * known intrinsic is neither defined nor used as a value. {@code byval}, {@code byref} and {@code sret} stand on
 * pointers and name sized types.
 *
 * <p><b>Types.</b> Each instruction and constant expression has the operands and the result that its {@link Opcode}
 * lists. Casts change what their names say. Indices, masks and {@code getelementptr} paths select something that exists.
 * A call agrees with its own signature, and an intrinsic or a SPIR-V operation with the signature in its row. Labels,
 * metadata, tokens and inline assembly appear only where they mean something; every other value has a sized type.
 *
 * <p><b>Memory.</b> Alignments are powers of two. An atomic instruction has an ordering that suits it, and a type whose
 * size in bytes is a power of two.
 *
 * <p><b>Control flow.</b> A block is phis, then other instructions, then one terminator. Nothing branches to the entry.
 * A phi has one value for each predecessor and names no other block. The cases of a switch differ.
 *
 * <p><b>Values.</b> An operand that is a parameter, an instruction or a block belongs to the function that uses it. A
 * definition dominates its uses, where a phi uses a value at the end of the predecessor. Unreachable code is exempt from
 * that last rule, so an instruction there may even use itself.
 */
public final class Verifier {
    private Verifier() {}

    /** Refuses each faulty global, and then each body at its first fault. */
    public static void verify(IrModule module, Workers workers) {
        Refusals refusals = new Refusals();
        GlobalRules.check(module, refusals);
        try {
            workers.forEach(module.definitions(), function -> BodyRules.check(module, function));
        } catch (RuntimeException e) {
            refusals.add(e);
        }
        refusals.throwIfAny();
    }

    /** Checks one function, as after a transform. */
    public static void verify(IrModule module, Function function) {
        GlobalRules.checkFunction(function);
        if (!function.isDeclaration()) {
            BodyRules.check(module, function);
        }
    }
}
