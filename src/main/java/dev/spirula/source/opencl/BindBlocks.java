package dev.spirula.source.opencl;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantMapper;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Declarations;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns clang's calls for enqueueing and querying a block into calls of the instructions, which name the block's kernel
 * itself. A block also holds the address of its function; clang calls that directly, so without function pointers the
 * address becomes null. Needs its constant expressions unexpanded.
 *
 * <pre>
 * __get_kernel_work_group_size_impl(cast @k, %block)   becomes   __spirv_GetKernelWorkGroupSize(@k, %block, 16, 8)
 * </pre>
 */
public final class BindBlocks {
    /** The queue, the flags and the range. */
    private static final int ENQUEUE_PREFIX = 3;

    /** The number of events to wait for, their list, and where to put the new one. */
    private static final int EVENT_ARGUMENTS = 3;

    /**
     * What one of clang's functions stands for.
     *
     * @param kernel the argument that is the block's kernel; then come the block, and perhaps a count and list of sizes
     */
    private record Form(String instruction, int kernel) {}

    private final IrModule module;
    private final Declarations declarations;

    private BindBlocks(IrModule module) {
        this.module = module;
        this.declarations = new Declarations(module);
    }

    public static void run(IrModule module, Target target) {
        boolean hasBlocks = false;
        for (Function function : module.functions()) {
            hasBlocks |= isBlockFunction(function) || formOf(function) != null;
        }
        if (!hasBlocks) {
            return;
        }
        BindBlocks pass = new BindBlocks(module);
        for (Function function : module.definitions()) {
            Rewriter.rewrite(module, function, call -> formOf(call.calledFunction()) != null, pass::bind);
        }
        if (!target.hasFunctionPointers()) {
            pass.dropAddresses();
        }
    }

    private static boolean isBlockFunction(GlobalValue global) {
        return global instanceof Function function
                && !function.isKernel()
                && function.name().contains("_block_invoke");
    }

    private static @Nullable Form formOf(@Nullable Function callee) {
        if (callee == null || !callee.isDeclaration()) {
            return null;
        }
        return switch (callee.name()) {
            case "__enqueue_kernel_basic", "__enqueue_kernel_varargs" -> new Form("EnqueueKernel", ENQUEUE_PREFIX);
            case "__enqueue_kernel_basic_events", "__enqueue_kernel_events_varargs" ->
                new Form("EnqueueKernel", ENQUEUE_PREFIX + EVENT_ARGUMENTS);
            case "__get_kernel_work_group_size_impl" -> new Form("GetKernelWorkGroupSize", 0);
            case "__get_kernel_preferred_work_group_size_multiple_impl" ->
                new Form("GetKernelPreferredWorkGroupSizeMultiple", 0);
            case "__get_kernel_sub_group_count_for_ndrange_impl" -> new Form("GetKernelNDrangeSubGroupCount", 1);
            case "__get_kernel_max_sub_group_size_for_ndrange_impl" -> new Form("GetKernelNDrangeMaxSubGroupSize", 1);
            default -> null;
        };
    }

    private Value bind(Instruction call, Builder builder) {
        Form form = Objects.requireNonNull(formOf(call.calledFunction()));
        int block = form.kernel() + 1;
        if (call.argumentCount() <= block
                || !(Addresses.withoutCasts(call.operand(form.kernel())) instanceof Function kernel)
                || !(call.operand(block).type() instanceof PointerType)) {
            throw new InputException("a block must be given as its kernel and its literal");
        }
        List<Value> arguments =
                new ArrayList<>(Arrays.asList(call.copyOperands()).subList(0, form.kernel()));
        if (form.kernel() == ENQUEUE_PREFIX) {
            Constant noEvents = Constant.zero(module.types().pointer(AddressSpace.GENERIC));
            arguments.addAll(List.of(IntConstant.i32(0), noEvents, noEvents));
        }
        arguments.add(kernel);
        addLiteral(call.operand(block), arguments, builder);
        if (call.argumentCount() > block + 2) {
            addLocalSizes(call.operand(block + 1), call.operand(block + 2), arguments, builder);
        }
        return builder.call(declare(form.instruction(), call), arguments.toArray(new Value[0]));
    }

    /**
     * Adds the literal, its size and its alignment. A literal begins with those two, for when its origin is unknown.
     */
    private void addLiteral(Value literal, List<Value> arguments, Builder builder) {
        arguments.add(literal);
        Value origin = Addresses.withoutCasts(literal);
        if (origin instanceof GlobalVariable variable) {
            addShape(variable.valueType(), variable.alignment(), arguments);
        } else if (origin instanceof Instruction local && local.opcode() == Opcode.ALLOCA) {
            addShape(local.allocation().type(), local.allocation().alignment(), arguments);
        } else {
            arguments.add(builder.load(IntType.I32, literal, Integer.BYTES));
            arguments.add(builder.load(IntType.I32, builder.addBytes(literal, Integer.BYTES), Integer.BYTES));
        }
    }

    private void addShape(Type type, long alignment, List<Value> arguments) {
        arguments.add(IntConstant.i32((int) module.layout().allocSize(type)));
        arguments.add(IntConstant.i32((int) Math.max(alignment, module.layout().alignment(type))));
    }

    /** The specification asks for numbers, but drivers expect what the other producers give: a pointer to each. */
    private static void addLocalSizes(Value count, Value sizes, List<Value> arguments, Builder builder) {
        if (!(count instanceof IntConstant known)
                || known.unsigned() > Short.MAX_VALUE
                || !(sizes.type() instanceof PointerType)) {
            throw new InputException("a block must have a constant number of local sizes");
        }
        for (int i = 0; i < known.unsigned(); i++) {
            arguments.add(builder.gep(builder.addressType(sizes.type()), sizes, IntConstant.i32(i)));
        }
    }

    private Function declare(String instruction, Instruction call) {
        FunctionType signature = module.types().function(call.type(), List.of(), true);
        return declarations.get("__spirv_" + instruction, signature, call.position());
    }

    private void dropAddresses() {
        ConstantMapper mapper =
                new ConstantMapper(global -> isBlockFunction(global) ? Constant.zero(global.type()) : global);
        for (GlobalVariable variable : module.variables()) {
            mapper.mapInitializer(variable);
        }
        for (Function function : module.functions()) {
            function.forEachInstruction(instruction -> {
                if (instruction.opcode() == Opcode.STORE) {
                    mapper.mapOperands(instruction);
                }
            });
        }
    }
}
