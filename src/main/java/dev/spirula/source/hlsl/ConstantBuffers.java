package dev.spirula.source.hlsl;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Points the uses of a cbuffer's members into the cbuffer. clang declares a global for each member, and lists them in
 * {@code !hlsl.cbs} after the global that holds the buffer's handle.
 *
 * <pre>
 * load float, ptr addrspace(12) @x    %h = load target("spirv.VulkanBuffer", ...), ptr @CB.cb
 *                                     %p = call @llvm.spv.resource.getpointer(%h, i32 2)
 *                                     load float, ptr addrspace(12) %p
 * </pre>
 */
public final class ConstantBuffers {
    private static final String METADATA = "hlsl.cbs";

    private record Member(GlobalVariable buffer, int index) {}

    private final IrModule module;
    private final Map<Value, Member> members = new IdentityHashMap<>();

    /** The buffers whose handles now have another type, which states the {@link HostLayout}. */
    private final Set<Value> restated = new HashSet<>();

    private ConstantBuffers(IrModule module) {
        this.module = module;
    }

    public static void run(IrModule module) {
        List<MetadataNode> buffers = module.namedMetadata(METADATA);
        if (!buffers.isEmpty()) {
            ConstantBuffers pass = new ConstantBuffers(module);
            Refusals.forEach(buffers, pass::readMembers);
            Refusals.forEach(module.definitions(), pass::rewrite);
            module.namedMetadata().remove(METADATA);
        }
    }

    private void readMembers(MetadataNode node) {
        if (node.operand(0) instanceof Metadata.Null) {
            return;
        }
        if (!(node.constantAt(0, "!" + METADATA) instanceof GlobalVariable buffer)
                || !Handles.isBuffer(buffer.valueType())
                || !(fieldsOf(Handles.contents(buffer.valueType())) instanceof StructType fields)) {
            throw new InputException(node.position(), "!" + METADATA + " must begin with the handle of a cbuffer");
        }
        restate(buffer);
        int operand = 1;
        for (int field = 0; field < fields.memberCount(); field++) {
            if (!Handles.isPadding(fields.member(field))
                    && node.operand(operand++) instanceof Metadata.OfConstant member
                    && member.value() instanceof GlobalVariable variable) {
                members.put(variable, new Member(buffer, field));
            }
        }
    }

    private void restate(GlobalVariable buffer) {
        TargetType handle = (TargetType) buffer.valueType();
        Type contents = HostLayout.of(Handles.contents(handle), module);
        buffer.setValueType(module.types().target(handle.name(), List.of(contents), handle.intParameters()));
        if (buffer.valueType() != handle) {
            buffer.setInitializer(Constant.poison(buffer.valueType()));
            restated.add(buffer);
        }
    }

    private boolean bindsRestated(Instruction instruction) {
        return instruction.opcode() == Opcode.STORE && restated.contains(instruction.operand(0));
    }

    private static Value bindAsRestated(Instruction store, Builder builder) {
        if (!(store.operand(1) instanceof Instruction binding && binding.isBinding())) {
            throw new InputException("the handle of a cbuffer must come straight from its binding");
        }
        Type handle = ((GlobalVariable) store.operand(0)).valueType();
        store.setOperand(1, builder.emitLike(binding, handle, binding.copyOperands()));
        return store;
    }

    private static Type fieldsOf(Type contents) {
        List<Type> wrapped = Handles.isLayout(contents) ? ((TargetType) contents).typeParameters() : List.of();
        return wrapped.size() == 1 ? wrapped.getFirst() : contents;
    }

    private void rewrite(Function function) {
        Rewriter.rewrite(module, function, this::bindsRestated, ConstantBuffers::bindAsRestated);
        Builder builder = new Builder(module, function);
        Map<Value, Value> pointers = new IdentityHashMap<>();
        function.forEachInstruction(user -> {
            for (int i = 0; i < user.operandCount(); i++) {
                if (user.operand(i) instanceof GlobalVariable variable && members.containsKey(variable)) {
                    builder.setOrigin(user);
                    user.setOperand(i, pointers.computeIfAbsent(variable, key -> pointerTo(key, builder)));
                }
            }
        });
        // The handle may be stored only later in this function, but ForwardHandles replaces the load by the binding.
        builder.prependToEntry();
    }

    private Value pointerTo(Value variable, Builder builder) {
        Member member = Objects.requireNonNull(members.get(variable));
        Type type = member.buffer().valueType();
        Value handle = builder.load(type, member.buffer(), module.layout().alignment(type));
        return builder.intrinsic(Intrinsic.GET_POINTER, variable.type(), handle, IntConstant.i32(member.index()));
    }
}
