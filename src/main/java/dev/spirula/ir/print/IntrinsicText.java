package dev.spirula.ir.print;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Names the callees of intrinsics and SPIR-V operations. LLVM infers the type suffix and the declaration of an
 * intrinsic that it knows. Any other callee is declared here, under a separate name for each signature. A SPIR-V
 * operation is printed as the {@code __spirv_} call of SPIR-V friendly IR.
 */
final class IntrinsicText {
    private final TypeText types;
    private final Map<String, List<String>> signatures = new HashMap<>();
    private final StringBuilder declarations = new StringBuilder();

    IntrinsicText(TypeText types) {
        this.types = types;
    }

    String callee(Instruction call) {
        if (call.opcode() == Opcode.SPIRV) {
            return declare("@__spirv_" + call.spirv().operation().name(), call);
        }
        String name = "@" + call.intrinsic().fullName();
        if (call.is(Intrinsic.VECTOR_INTERLEAVE)) {
            return name + call.argumentCount();
        } else if (call.is(Intrinsic.VECTOR_DEINTERLEAVE)) {
            return name + call.type().memberCount();
        }
        boolean isKnown = call.intrinsic().isGeneric() && !call.is(Intrinsic.PROFILE) && !name.contains(".spirula.");
        return isKnown ? name : declare(name, call);
    }

    /** The declarations that the calls so far need. */
    String declarations() {
        return declarations.toString();
    }

    private String declare(String stem, Instruction call) {
        String result = types.of(call.type());
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < call.argumentCount(); i++) {
            parameters.add(types.of(call.operand(i).type()));
        }
        List<String> seen = signatures.computeIfAbsent(stem, unused -> new ArrayList<>());
        int known = seen.indexOf(result + parameters);
        int variant = known < 0 ? seen.size() : known;
        // The readers take both "_R1" and ".v1" for type suffixes, and skip them.
        String name =
                call.opcode() == Opcode.SPIRV ? stem + "_R" + variant : variant == 0 ? stem : stem + ".v" + variant;
        if (known < 0) {
            seen.add(result + parameters);
            declarations.append("declare " + result + " " + name + parameters + "\n");
        }
        return name;
    }
}
