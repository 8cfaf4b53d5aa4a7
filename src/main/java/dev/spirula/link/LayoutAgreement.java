package dev.spirula.link;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Checks that an input's code means the same under the program's data layout as under its own. The layouts of hosts and
 * of SPIR-V differ only in a few types, such as {@code i128}, so only a use of one of those is refused.
 */
final class LayoutAgreement {
    private final DataLayout own;
    private final DataLayout layout;
    private final Set<Type> checked = new HashSet<>();

    private LayoutAgreement(DataLayout own, DataLayout layout) {
        this.own = own;
        this.layout = layout;
    }

    static void check(OpenPart part, DataLayout layout, Predicate<GlobalValue> isKept) {
        DataLayout own = part.ownLayout();
        if (own.pointerBits(0) != layout.pointerBits(0)) {
            throw new InputException(
                    part.position(),
                    "this input was compiled for pointers of " + own.pointerBits(0) + " bits, but the target's have "
                            + layout.pointerBits(0));
        } else if (own.toString().equals(layout.toString())) {
            return;
        }
        LayoutAgreement agreement = new LayoutAgreement(own, layout);
        for (GlobalValue global : part.globals) {
            if (global instanceof GlobalVariable variable && isKept.test(global)) {
                agreement.checkMembers(variable.valueType(), variable.position());
            } else if (global instanceof Function function && isKept.test(global)) {
                function.forEachInstruction(agreement::check);
            }
        }
    }

    private void check(Instruction instruction) {
        if (instruction.detail() instanceof Detail.SourceType source) {
            checkMembers(source.type(), instruction.position());
        } else if (instruction.opcode() == Opcode.ALLOCA) {
            checkMembers(instruction.allocation().type(), instruction.position());
        } else if (instruction.opcode() == Opcode.LOAD || instruction.opcode() == Opcode.STORE) {
            checkMembers(instruction.accessedType(), instruction.position());
        }
    }

    private void checkMembers(Type type, int position) {
        if (!type.isSized() || !checked.add(type)) {
            return;
        }
        boolean agrees = own.allocSize(type) == layout.allocSize(type);
        if (type instanceof StructType struct) {
            for (int i = 0; i < struct.members().size(); i++) {
                agrees &= own.offsetOf(struct, i) == layout.offsetOf(struct, i);
                checkMembers(struct.member(i), position);
            }
        } else if (type instanceof ArrayType) {
            checkMembers(type.member(0), position);
        }
        if (!agrees) {
            throw new InputException(
                    position,
                    "this input's data layout arranges " + type + " otherwise than the program's does; compile all"
                            + " inputs for one target");
        }
    }
}
