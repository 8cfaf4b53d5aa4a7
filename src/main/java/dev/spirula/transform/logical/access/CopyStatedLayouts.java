package dev.spirula.transform.logical.access;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.target.Target;
import dev.spirula.transform.logical.root.BlockRules;
import dev.spirula.transform.logical.root.Contents;
import java.util.ArrayList;
import java.util.List;

/**
 * Handles a cbuffer whose {@code spirv.Layout} disagrees with the GEPs on a member: the elements of a {@code [3 x
 * float]} are 16 bytes apart, but the GEPs assume 4. The pointer to such a member is replaced by a pointer to a local
 * copy, in the layout that the GEPs assume.
 */
public final class CopyStatedLayouts {
    /** A number is at {@code stated} in the member, and at {@code assumed} in the copy. */
    private record Move(Type type, long stated, long assumed) {}

    private final Types types;
    private final DataLayout layout;
    private final List<Move> moves = new ArrayList<>();
    private boolean layoutsDiffer;

    private CopyStatedLayouts(IrModule module) {
        this.types = module.types();
        this.layout = module.layout();
    }

    public static void run(IrModule module, Function function) {
        Rewriter.rewrite(
                module,
                function,
                CopyStatedLayouts::isIntoStatedLayout,
                (getPointer, builder) -> new CopyStatedLayouts(module).copyIfMoved(getPointer, builder));
    }

    private static boolean isIntoStatedLayout(Instruction instruction) {
        return instruction.is(Intrinsic.GET_POINTER)
                && instruction.type().addressSpace() == AddressSpace.UNIFORM
                && Handles.isBuffer(instruction.operand(0).type())
                && Handles.isLayout(Handles.contents(instruction.operand(0).type()));
    }

    private Value copyIfMoved(Instruction getPointer, Builder builder) {
        Type member = Contents.member(getPointer, layout);
        addMoves(member, 0, 0);
        if (!layoutsDiffer) {
            return getPointer;
        }
        Value source = builder.emitLike(getPointer, getPointer.type(), getPointer.copyOperands());
        long size = layout.allocSize(assumedType(member));
        Value copy = builder.alloca(WordMemory.type(IntType.I32, size, AddressSpace.FUNCTION, types), 1);
        for (Move move : moves) {
            Value number = builder.load(move.type(), builder.addBytes(source, move.stated()), 1);
            builder.store(builder.addBytes(copy, move.assumed()), number, 1);
        }
        return builder.cast(Opcode.ADDRSPACE_CAST, copy, getPointer.type());
    }

    /** Adds a move for each number in {@code type}. Returns the offset at which the type ends in the stated layout. */
    private long addMoves(Type type, long stated, long assumed) {
        Contents.Members members = Contents.members(type, layout);
        long end = stated;
        if (members != null) {
            for (int i = 0; i < members.offsets().length; i++) {
                long start = assumed + layout.offsetOf(assumedType(type), i);
                end = Math.max(end, addMoves(members.struct().member(i), stated + members.offsets()[i], start));
            }
        } else if (type.isAggregate() || type.isVector()) {
            for (int i = 0; i < type.memberCount(); i++) {
                long start = type.isVector() ? end : stated + DataLayout.alignUp(end - stated, BlockRules.ROW);
                end = addMoves(type.member(i), start, assumed + layout.offsetOf(assumedType(type), i));
            }
        } else if (Target.isCoreNumber(type) && moves.size() < BlockRules.MAX_UNIFORM_SIZE) {
            moves.add(new Move(type, stated, assumed));
            layoutsDiffer |= stated != assumed;
            end += layout.storeSize(type);
        } else if (!Handles.isPadding(type)) {
            throw new InputException("this cbuffer is too large, or holds something other than numbers");
        }
        return end;
    }

    /** {@code type} without its {@code spirv.Layout}s. */
    private Type assumedType(Type type) {
        Contents.Members members = Contents.members(type, layout);
        Type plain = members == null ? type : members.struct();
        return plain.isAggregate() ? types.mapMembers(plain, this::assumedType) : plain;
    }
}
