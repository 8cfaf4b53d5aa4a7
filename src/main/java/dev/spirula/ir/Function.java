package dev.spirula.ir;

import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.metadata.DebugRecord;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A function. One with no blocks is a declaration. */
public final class Function extends GlobalValue {
    private final @Nullable Intrinsic intrinsic;
    private final List<DebugRecord> debugRecords = new ArrayList<>();
    private FunctionType signature;
    private List<Parameter> parameters;
    private CallingConvention convention = CallingConvention.C;
    private AttributeList attributes = AttributeList.NONE;
    private List<Block> blocks = new ArrayList<>();
    private int valueCount;
    private boolean mayUseFunctionPointers = true;
    private boolean receivesStack;
    private Census census = new Census();

    public Function(String name, PointerType type, FunctionType signature, int position) {
        super(name, type, position);
        this.intrinsic = Intrinsic.named(name);
        this.signature = signature;
        this.parameters = newParameters(signature);
    }

    /** The intrinsic that this function's name declares, if any. No instruction refers to such a function. */
    public @Nullable Intrinsic intrinsic() {
        return intrinsic;
    }

    public FunctionType signature() {
        return signature;
    }

    /** Makes new parameters. The caller replaces the uses of the old ones, and updates attributes and calls. */
    public void setSignature(FunctionType signature) {
        this.signature = signature;
        this.parameters = newParameters(signature);
    }

    /** Keeps the parameters. The caller updates returns, attributes and calls. */
    public void setResult(Types types, Type result) {
        signature = types.function(result, signature.parameters(), signature.isVariadic());
    }

    private List<Parameter> newParameters(FunctionType type) {
        List<Parameter> created = new ArrayList<>(type.parameters().size());
        for (Type parameterType : type.parameters()) {
            created.add(new Parameter(this, parameterType, created.size()));
        }
        return created;
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    public CallingConvention convention() {
        return convention;
    }

    public void setConvention(CallingConvention convention) {
        this.convention = convention;
    }

    public boolean isKernel() {
        return convention == CallingConvention.SPIR_KERNEL;
    }

    /** Whether this is a kernel or the main function of a shader stage. */
    public boolean isEntryPoint() {
        Attributes own = attributes.function();
        return isKernel() || own.string("hlsl.shader") != null || own.string("hlsl.numthreads") != null;
    }

    /** Whether this is a definition that other modules may call. Only the host may call an entry point. */
    public boolean isExported() {
        return !isDeclaration() && hasExternalName() && visibility() != Visibility.HIDDEN && !isEntryPoint();
    }

    /** Whether the last parameters were added to pass the stack for recursion and for allocas of unknown size. */
    public boolean receivesStack() {
        return receivesStack;
    }

    public void markReceivesStack() {
        receivesStack = true;
    }

    public AttributeList attributes() {
        return attributes;
    }

    public void setAttributes(AttributeList attributes) {
        this.attributes = attributes;
    }

    @Override
    public boolean isDeclaration() {
        return blocks.isEmpty();
    }

    /** The blocks, entry first. Change them through {@link #addBlock} and {@link #setBlocks}, which keep indices. */
    public List<Block> blocks() {
        return blocks;
    }

    public Block entry() {
        return blocks.getFirst();
    }

    public void addBlock(Block block) {
        block.setIndex(blocks.size());
        blocks.add(block);
    }

    /** Leaves unchanged any list that {@link #blocks} returned earlier. */
    public void setBlocks(List<Block> ordered) {
        blocks = new ArrayList<>(ordered.size());
        for (Block block : ordered) {
            addBlock(block);
        }
    }

    /** Gives a declaration this many blocks, all empty. */
    public void declareBlocks(int count) {
        blocks = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            addBlock(new Block(0));
        }
    }

    /** Removes all blocks and returns them. */
    public List<Block> takeBlocks() {
        List<Block> taken = blocks;
        blocks = new ArrayList<>(taken.size());
        return taken;
    }

    /** Takes the body of {@code donor}, which has the same signature and becomes a declaration with new parameters. */
    public void takeBodyOf(Function donor) {
        parameters = donor.parameters;
        blocks = donor.blocks;
        valueCount = donor.valueCount;
        census = donor.census;
        mayUseFunctionPointers = donor.mayUseFunctionPointers;
        debugRecords.addAll(donor.debugRecords);
        donor.debugRecords.clear();
        donor.blocks = new ArrayList<>();
        donor.valueCount = 0;
        donor.census = new Census();
        donor.setSignature(signature);
        for (Parameter parameter : parameters) {
            donor.parameters.get(parameter.index()).setName(parameter.name());
        }
    }

    /** False only if no instruction has this opcode. Takes constant time. */
    public boolean mayContain(Opcode opcode) {
        return census.has(opcode);
    }

    /** False only if no instruction calls this intrinsic. */
    public boolean mayCall(Intrinsic intrinsic) {
        return census.has(intrinsic);
    }

    /** False only if no access to memory is atomic. */
    public boolean mayContainAtomics() {
        return census.hasAtomics();
    }

    /** False only if the verifier saw no indirect call here, and no operand that is or could become a function's address. */
    public boolean mayUseFunctionPointers() {
        return mayUseFunctionPointers;
    }

    /** The verifier reads every operand anyway, so its word saves most modules a sweep. */
    public void noteFunctionPointers(boolean anySeen) {
        mayUseFunctionPointers = anySeen;
    }

    Census census() {
        return census;
    }

    public boolean anyInstruction(InstructionFilter test) {
        for (int b = 0; b < blocks.size(); b++) {
            if (blocks.get(b).anyInstruction(test)) {
                return true;
            }
        }
        return false;
    }

    /** Visits the instructions in order. {@code action} may change their operands, but not the blocks. */
    public void forEachInstruction(Consumer<Instruction> action) {
        for (int b = 0; b < blocks.size(); b++) {
            blocks.get(b).instructions().forEach(action);
        }
    }

    /** The live list of source variables' locations, in the order of the input. */
    public List<DebugRecord> debugRecords() {
        return debugRecords;
    }

    /** One more than the greatest {@link Local#id} so far. */
    public int valueCount() {
        return valueCount;
    }

    int newValueId() {
        return valueCount++;
    }
}
