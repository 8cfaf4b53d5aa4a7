package dev.spirula.read.bitcode;

import dev.spirula.ir.Block;
import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.MetadataOperand;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.read.Calls;
import dev.spirula.read.KeptGlobals;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads calls, and the operand bundles that precede them. */
final class CallReader {
    /** The calling convention starts at bit 1, above the bit for {@code tail}. */
    private static final int CONVENTION_MASK = 0x3FF;

    /** Set for {@code musttail} too. */
    private static final int IS_TAIL = 1;

    private static final int HAS_FAST_MATH = 1 << 17;

    record Invoke(Instruction call, Block next, Block pad) {}

    private final ModuleTables tables;
    private final Calls calls;
    private final BitRecord record;
    private final Operands operands;
    private final MetadataTable metadata;
    private final DebugRecordReader debugRecords;
    private final List<Value> arguments = new ArrayList<>();
    private @Nullable Value token;

    /** Consecutive calls are often alike, and then share this detail. */
    private Detail.@Nullable Call latest;

    CallReader(
            ModuleTables tables,
            Function caller,
            BitRecord record,
            Operands operands,
            MetadataTable metadata,
            DebugRecordReader debugRecords) {
        this.tables = tables;
        this.calls = new Calls(caller);
        this.record = record;
        this.operands = operands;
        this.metadata = metadata;
        this.debugRecords = debugRecords;
    }

    void readBundle() {
        if (tables.bundleTag(record.next()).equals("convergencectrl")) {
            token = operands.value();
        }
    }

    /** Null for a call of {@code llvm.dbg.*}, which leaves no instruction. */
    @Nullable
    Instruction read() {
        AttributeList attributes = tables.attributes.get(record.next());
        long properties = record.next();
        int flags = (properties & HAS_FAST_MATH) != 0 ? Encodings.flags(Opcode.CALL, record.next()) : Flags.NONE;
        FunctionType signature = tables.types.signature(record.next());
        Value callee = operands.value();
        Value bundledToken = token;
        token = null;
        if (callee instanceof Function function
                && function.name().startsWith(KeptGlobals.DEBUG_PREFIX)
                && signature.result().isVoid()) {
            debugRecords.readCall(function);
            return null;
        }
        Detail.Call detail =
                detail(signature, CallingConvention.numbered(properties >>> 1 & CONVENTION_MASK), attributes);
        readArguments(signature.parameters());
        Instruction call = calls.of(detail, callee, arguments, bundledToken);
        call.setFlags(call.flags() | flags | Calls.tailFlag(call, (properties & IS_TAIL) != 0));
        return call;
    }

    Invoke readInvoke() {
        AttributeList attributes = tables.attributes.get(record.next());
        CallingConvention convention = CallingConvention.numbered(record.next() & CONVENTION_MASK);
        Block next = operands.block();
        Block pad = operands.block();
        FunctionType signature = tables.types.signature(record.next());
        Value callee = operands.value();
        readArguments(signature.parameters());
        Instruction call = calls.of(detail(signature, convention, attributes), callee, arguments, token);
        token = null;
        return new Invoke(call, next, pad);
    }

    private Detail.Call detail(FunctionType signature, CallingConvention convention, AttributeList attributes) {
        if (latest == null
                || latest.signature() != signature
                || latest.convention() != convention
                || latest.attributes() != attributes) {
            latest = new Detail.Call(signature, convention, attributes);
        }
        return latest;
    }

    private void readArguments(List<Type> parameters) {
        arguments.clear();
        for (int i = 0; i < parameters.size(); i++) {
            Type type = parameters.get(i);
            arguments.add(
                    type == MarkerType.METADATA
                            ? new MetadataOperand(metadata.get(operands.relativeId()))
                            : operands.value(type));
        }
        while (record.hasNext()) {
            arguments.add(operands.value());
        }
    }
}
