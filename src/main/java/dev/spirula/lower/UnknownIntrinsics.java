package dev.spirula.lower;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.operation.Intrinsic;
import java.util.List;

/** Says why an intrinsic that Spirula has no expansion for cannot be compiled. */
final class UnknownIntrinsics {
    /** The {@code prefixes} are matched after {@code llvm.}. */
    private record Reason(String text, List<String> prefixes) {
        Reason(String text, String... prefixes) {
            this(text, List.of(prefixes));
        }
    }

    private static final List<Reason> REASONS = List.of(
            new Reason(
                    "SPIR-V has no exceptions or non-local jumps",
                    "eh.",
                    "seh.",
                    "localescape",
                    "localrecover",
                    "localaddress"),
            new Reason("SPIR-V has no coroutines, so LLVM's coro passes must run first", "coro."),
            new Reason(
                    "SPIR-V has no managed runtime",
                    "gc",
                    "objc.",
                    "swift.",
                    "experimental.gc.",
                    "experimental.deoptimize",
                    "experimental.guard",
                    "experimental.stackmap",
                    "experimental.patchpoint"),
            new Reason(
                    "SPIR-V code cannot read or change the floating-point environment",
                    "set.rounding",
                    "get.fp",
                    "set.fp"),
            new Reason(
                    "SPIR-V shows no registers and no stack frames",
                    "read_",
                    "write_register",
                    "addressofreturnaddress",
                    "sponentry",
                    "stack",
                    "thread.pointer",
                    "get.dynamic.area.offset",
                    "call.preallocated."),
            new Reason(
                    "SPIR-V cannot make or sign the address of code",
                    "init.trampoline",
                    "adjust.trampoline",
                    "ptrauth.",
                    "icall."),
            new Reason("LLVM resolves it at link time, so that must run first", "type.", "public.type."));

    private UnknownIntrinsics() {}

    static InputException refuse(String name) {
        String refusal = "intrinsic '" + name + "' is not supported";
        for (Reason reason : REASONS) {
            for (String prefix : reason.prefixes()) {
                if (name.startsWith(prefix, Intrinsic.PREFIX.length())) {
                    return new InputException(refusal + ": " + reason.text());
                }
            }
        }
        return new InputException(refusal + "; --spv-allow-unknown-intrinsics leaves it to the driver");
    }
}
