package dev.spirula.ir.print;

import dev.spirula.ir.Block;
import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Construct;
import dev.spirula.ir.Function;
import dev.spirula.ir.InlineAssembly;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.DebugRecord;
import dev.spirula.ir.metadata.MetadataOperand;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

/** Spells the blocks and instructions of one function. */
final class BodyText {
    private final TypeText types;
    private final ConstantText constants;
    private final MetadataText metadata;
    private final IntrinsicText intrinsics;
    private final int programSpace;
    private final Function function;
    private final UniqueNames<Value> locals = new UniqueNames<>();

    BodyText(
            TypeText types,
            ConstantText constants,
            MetadataText metadata,
            IntrinsicText intrinsics,
            int programSpace,
            Function function) {
        this.types = types;
        this.constants = constants;
        this.metadata = metadata;
        this.intrinsics = intrinsics;
        this.programSpace = programSpace;
        this.function = function;
        for (Parameter parameter : function.parameters()) {
            locals.name(parameter, parameter.name());
        }
        for (Block block : function.blocks()) {
            locals.name(block, block.name());
            for (Instruction instruction : block.instructions()) {
                if (!instruction.type().isVoid()) {
                    locals.name(instruction, instruction.name());
                }
            }
        }
    }

    String blocks() {
        Map<Instruction, StringBuilder> records = debugRecords();
        StringBuilder text = new StringBuilder();
        for (Block block : function.blocks()) {
            text.append(text.isEmpty() ? "" : "\n").append(locals.find(block)).append(":" + construct(block) + "\n");
            for (Instruction instruction : block.instructions()) {
                if (records.containsKey(instruction)) {
                    text.append(records.get(instruction));
                }
                text.append("  ").append(instruction(instruction)).append('\n');
            }
        }
        return text.toString();
    }

    private String construct(Block header) {
        Construct construct = header.construct();
        if (construct == null) {
            return "";
        }
        Block continueTarget = construct.continueTarget();
        String kind = continueTarget == null ? "selection" : "loop, continue " + value(continueTarget);
        return " ; " + kind + ", merge " + value(construct.merge());
    }

    /** The lines that go before each instruction. */
    private Map<Instruction, StringBuilder> debugRecords() {
        Map<Instruction, StringBuilder> lines = new HashMap<>();
        for (DebugRecord record : function.debugRecords()) {
            if (record.value() instanceof Constant || locals.find(record.value()) != null) {
                lines.computeIfAbsent(record.before(), unused -> new StringBuilder())
                        .append(record.isAddress() ? "    #dbg_declare(" : "    #dbg_value(")
                        .append(String.join(
                                ", ",
                                typed(record.value()),
                                metadata.of(record.variable()),
                                metadata.of(record.expression()),
                                metadata.of(record.location())))
                        .append(")\n");
            }
        }
        return lines;
    }

    /** A local from outside the function is printed as undefined, so that broken IR can be printed too. */
    String value(Value value) {
        if (value instanceof Constant constant) {
            return constants.of(constant);
        }
        if (value instanceof MetadataOperand operand) {
            return metadata.of(operand.metadata());
        }
        if (value instanceof InlineAssembly assembly) {
            return (assembly.hasSideEffects() ? "asm sideeffect " : "asm ") + Quoting.string(assembly.code()) + ", "
                    + Quoting.string(assembly.constraints());
        }
        return "%" + Objects.requireNonNullElse(locals.find(value), "<undefined>");
    }

    private String typed(Value value) {
        return types.of(value.type()) + " " + value(value);
    }

    String instruction(Instruction instruction) {
        if (instruction.is(Intrinsic.UMUL_HIGH) || instruction.is(Intrinsic.SMUL_HIGH)) {
            return highProduct(instruction);
        }
        boolean atomic = (instruction.opcode() == Opcode.LOAD || instruction.opcode() == Opcode.STORE)
                && instruction.access().isAtomic();
        return (instruction.type().isVoid() ? "" : value(instruction) + " = ")
                + instruction.opcode().keyword()
                + (atomic ? " atomic" : "")
                + Keywords.flags(instruction)
                + (instruction.detail() instanceof Predicate predicate ? " " + predicate.keyword() : "")
                + operands(instruction)
                + (instruction.detail() instanceof AccessMode access ? access(instruction, access) : "")
                + metadata.attachments(instruction.attachments(), ", ");
    }

    private String operands(Instruction instruction) {
        Opcode opcode = instruction.opcode();
        if (opcode.isBinary() || opcode == Opcode.ICMP || opcode == Opcode.FCMP) {
            return " " + typed(instruction.operand(0)) + ", " + value(instruction.operand(1));
        }
        if (opcode.isCast()) {
            return list(instruction) + " to " + types.of(instruction.type());
        }
        return switch (opcode) {
            case RET -> instruction.operandCount() == 0 ? " void" : list(instruction);
            case SWITCH -> cases(instruction);
            case PHI -> edges(instruction);
            case ALLOCA -> allocation(instruction);
            case LOAD -> " " + types.of(instruction.type()) + "," + list(instruction);
            case STORE -> " " + typed(instruction.operand(1)) + ", " + typed(instruction.operand(0));
            case ATOMIC_RMW -> " " + instruction.access().operation().keyword() + list(instruction);
            case GEP -> " " + types.of(instruction.sourceType()) + "," + list(instruction);
            case VA_ARG -> list(instruction) + ", " + types.of(instruction.type());
            case CALL, INTRINSIC, SPIRV -> callee(instruction) + arguments(instruction);
            case SHUFFLE, EXTRACT_VALUE, INSERT_VALUE -> list(instruction) + ConstantText.tail(instruction);
            case BR, UNREACHABLE, CMPXCHG, FENCE, FNEG, SELECT, FREEZE, EXTRACT_ELEMENT, INSERT_ELEMENT ->
                list(instruction);
            default -> throw new IllegalArgumentException("no text for " + opcode);
        };
    }

    private String list(Instruction instruction) {
        StringJoiner text = new StringJoiner(", ", " ", "").setEmptyValue("");
        for (int i = 0; i < instruction.operandCount(); i++) {
            text.add(typed(instruction.operand(i)));
        }
        return text.toString();
    }

    private String cases(Instruction choice) {
        StringBuilder text = new StringBuilder(" " + typed(choice.operand(0)) + ", " + typed(choice.operand(1)) + " [");
        for (int i = 2; i < choice.operandCount(); i += 2) {
            text.append("\n    " + typed(choice.operand(i)) + ", " + typed(choice.operand(i + 1)));
        }
        return text.append("\n  ]").toString();
    }

    private String edges(Instruction phi) {
        StringJoiner text = new StringJoiner(", ", " " + types.of(phi.type()) + " ", "");
        for (int i = 0; i < phi.operandCount(); i += 2) {
            text.add("[ " + value(phi.operand(i)) + ", " + value(phi.operand(i + 1)) + " ]");
        }
        return text.toString();
    }

    private String allocation(Instruction alloca) {
        boolean single = alloca.operand(0).equals(IntConstant.i32(1));
        String space = Keywords.addressSpace(alloca, 0);
        return " " + types.of(alloca.allocation().type())
                + (single ? "" : "," + list(alloca))
                + ", align " + alloca.allocation().alignment()
                + (space.isEmpty() ? "" : "," + space);
    }

    private static String access(Instruction instruction, AccessMode access) {
        return (access.scope().isEmpty() ? "" : " syncscope(" + Quoting.string(access.scope()) + ")")
                + Keywords.ordering(access.ordering())
                + Keywords.ordering(access.failureOrdering())
                + (instruction.opcode() == Opcode.FENCE ? "" : ", align " + access.alignment());
    }

    private String callee(Instruction call) {
        String result = types.attributes(call.callAttributes().result());
        if (call.opcode() != Opcode.CALL) {
            String variadic = call.is(Intrinsic.FAKE_USE) ? " (...)" : "";
            return result + " " + types.of(call.type()) + variadic + " " + intrinsics.callee(call);
        }
        FunctionType signature = call.call().signature();
        // LLVM refuses a call with a kernel's convention, which the IR may have until called kernels are wrapped.
        CallingConvention convention = call.call().convention();
        return Keywords.convention(
                        convention == CallingConvention.SPIR_KERNEL ? CallingConvention.SPIR_FUNC : convention)
                + result
                + Keywords.addressSpace(call.callee(), programSpace)
                + " " + types.of(signature.isVariadic() ? signature : signature.result())
                + " " + value(call.callee());
    }

    private String arguments(Instruction call) {
        AttributeList attributes = call.callAttributes();
        StringJoiner text = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < call.argumentCount(); i++) {
            Value argument = call.operand(i);
            text.add(types.of(argument.type()) + types.attributes(attributes.parameter(i)) + " " + value(argument));
        }
        Value token = call.convergenceToken();
        return text
                + types.attributes(attributes.function())
                + (token == null ? "" : " [ \"convergencectrl\"(" + typed(token) + ") ]");
    }

    /** LLVM has no intrinsic for the high half of a product, so this prints a multiplication at twice the width. */
    private String highProduct(Instruction call) {
        Type type = call.type();
        String wideLane = "i" + 2 * type.scalarBits();
        String wide = type.isVector() ? "<" + type.lanes() + " x " + wideLane + ">" : wideLane;
        String shift = type.isVector() ? "splat (" + wideLane + " " + type.scalarBits() + ")" : "" + type.scalarBits();
        String extend = call.is(Intrinsic.SMUL_HIGH) ? " = sext " : " = zext ";
        String left = "%" + locals.fresh("left");
        String right = "%" + locals.fresh("right");
        String product = "%" + locals.fresh("product");
        String high = "%" + locals.fresh("high");
        return String.join(
                "\n  ",
                left + extend + typed(call.operand(0)) + " to " + wide,
                right + extend + typed(call.operand(1)) + " to " + wide,
                product + " = mul " + wide + " " + left + ", " + right,
                high + " = lshr " + wide + " " + product + ", " + shift,
                value(call) + " = trunc " + wide + " " + high + " to " + type);
    }
}
