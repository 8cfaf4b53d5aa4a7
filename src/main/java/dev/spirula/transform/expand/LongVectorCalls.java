package dev.spirula.transform.expand;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.List;

/** Splits a call into one for each lane, where an extension allows a vector length that {@code OpenCL.std} lacks. */
final class LongVectorCalls {
    private LongVectorCalls() {}

    /** {@code call} must be one that {@code NativeIntrinsics} accepts. */
    static boolean needsWork(Instruction call, Target target) {
        int lanes = call.type().lanes();
        return call.type().isVector()
                && !target.isCoreVectorLength(lanes)
                && target.isLegalVectorLength(lanes)
                && call.intrinsic().isArithmetic();
    }

    static Value split(Instruction call, Builder builder) {
        List<Value> lanes = new ArrayList<>();
        for (int lane = 0; lane < call.type().lanes(); lane++) {
            Value[] operands = call.copyOperands();
            for (int i = 0; i < operands.length; i++) {
                operands[i] = operands[i].type().isVector() ? builder.extract(operands[i], lane) : operands[i];
            }
            lanes.add(builder.emitLike(call, call.type().scalar(), operands));
        }
        return builder.compose(call.type(), lanes);
    }
}
