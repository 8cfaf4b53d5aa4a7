package dev.spirula.transform.launch;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import java.util.ArrayList;
import java.util.List;

/**
 * The instructions of NonSemantic.ClspvReflection, as metadata. Each <em>record</em> is a tuple of the instruction's
 * number and its operands. An operand is a number, a string, a kernel, another record, or a variable, which stands for its
 * initial bytes.
 */
final class KernelInterface {
    private final List<MetadataNode> records = new ArrayList<>();

    List<MetadataNode> all() {
        return records;
    }

    MetadataNode add(int instruction, Object... operands) {
        List<Metadata> all = new ArrayList<>(List.of(operand(instruction)));
        for (Object operand : operands) {
            all.add(operand(operand));
        }
        records.add(MetadataNode.tuple(InputException.NO_POSITION, all));
        return records.getLast();
    }

    static MetadataNode tupleOf(Object operand) {
        return MetadataNode.tuple(InputException.NO_POSITION, List.of(operand(operand)));
    }

    private static Metadata operand(Object operand) {
        if (operand instanceof Number number) {
            return new Metadata.OfConstant(IntConstant.i32(number.intValue()));
        } else if (operand instanceof String text) {
            return new Metadata.Text(text);
        }
        return operand instanceof Constant global ? new Metadata.OfConstant(global) : (Metadata) operand;
    }
}
