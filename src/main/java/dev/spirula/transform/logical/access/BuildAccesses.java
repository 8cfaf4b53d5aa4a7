package dev.spirula.transform.logical.access;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Op;
import dev.spirula.target.operation.SpirvOperations;
import dev.spirula.transform.logical.root.Contents;
import dev.spirula.transform.logical.root.ModuleBorder;
import dev.spirula.transform.logical.root.Offset;
import dev.spirula.transform.logical.root.Path;
import dev.spirula.transform.logical.root.Position;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.RootAccess;
import dev.spirula.transform.logical.root.Shape;
import dev.spirula.transform.logical.root.Variable;
import java.util.List;
import java.util.Objects;

/** Builds the chains of one function's {@link RootAccess}es, now that every root is declared. */
public final class BuildAccesses {
    private final IrModule module;
    private final Scratch scratch;
    private final RayQueries rayQueries;

    private BuildAccesses(IrModule module, Function function) {
        this.module = module;
        this.scratch = new Scratch(module, function);
        this.rayQueries = new RayQueries(module, function);
    }

    public static void run(IrModule module, Function function, List<RootAccess> accesses) {
        BuildAccesses pass = new BuildAccesses(module, function);
        ValueMap<RootAccess> byInstruction = new ValueMap<>(function);
        for (RootAccess access : accesses) {
            byInstruction.put(access.instruction(), access);
        }
        Rewriter.rewrite(module, function, waiting -> byInstruction.get(waiting) != null, (waiting, builder) -> {
            Value result = pass.build(Objects.requireNonNull(byInstruction.get(waiting)), builder);
            return waiting.type().isVoid() ? null : result;
        });
        pass.scratch.declare();
        pass.rayQueries.declare();
    }

    private Value build(RootAccess access, Builder builder) {
        return switch (access.kind()) {
            case MEMORY ->
                access.root().kind == Root.Kind.IMAGE
                        ? new Texels(access, builder).build(scratch)
                        : memory(access, builder);
            case HANDLE -> handle(access, builder);
            case LENGTH -> length(access, builder);
            case MATRIX -> new MatrixMemory(access, builder).build(scratch);
            case RAY_QUERY -> rayQueries.pointer(access, builder);
            case REFERENCE -> {
                Path path = ModuleBorder.referent(access, module.layout());
                yield Variable.of(access).chain(path.indices(builder), builder);
            }
        };
    }

    private Value memory(RootAccess access, Builder builder) {
        Instruction instruction = access.instruction();
        if (access.root().shape == null) {
            return Constant.poison(instruction.type());
        } else if (Shapes.isUntyped(access.root())) {
            AlignedMemory aligned = new AlignedMemory(access, scratch, builder);
            return access.isSharedAtomic() ? aligned.atomic() : aligned.perform(instruction, access.position());
        }
        Shape shape = access.root().shape();
        if (shape.unit() != null) {
            WordMemory words = new WordMemory(Variable.of(access), shape.unit(), instruction, scratch, builder);
            Position position = new Position(access.address().offset().collapsed(builder), access.span());
            return access.isSharedAtomic() ? words.atomic(instruction, position) : words.perform(instruction, position);
        }
        TypedMemory typed = new TypedMemory(access, scratch, builder);
        if (access.isSharedAtomic()) {
            return redirect(instruction, typed.pointerTo(instruction.accessedType(), access.position()), builder);
        }
        if (Shapes.mayRetype(access.root()) || TypedMemory.fits(access, shape.type(), module)) {
            return typed.perform(instruction, access.position());
        }
        // The root's type is part of an interface and the access does not fit it, so it works on a copy in words.
        Memory copy = scratch.holding(typed.load(shape.type(), Position.START), instruction, builder);
        Value result = copy.perform(instruction, access.position());
        if (instruction.opcode() != Opcode.LOAD) {
            typed.store(copy.load(shape.type(), Position.START), Position.START);
        }
        return result;
    }

    /** A copy of {@code access} on {@code pointer}. */
    static Value redirect(Instruction access, Value pointer, Builder builder) {
        Value[] operands = access.copyOperands();
        operands[0] = pointer;
        return builder.emitLike(access, access.type(), operands);
    }

    static Value handle(RootAccess access, Builder builder) {
        if (access.root().kind == Root.Kind.BLOCK) {
            throw new InputException(
                    "a buffer's handle can be passed only to getpointer, getdimensions and its counter");
        }
        Root root = access.root();
        if (ImageType.isOfOpenCl(root.declared) && !root.isArrayOfResources()) {
            Type view = Shapes.statesChannel(access.instruction().type())
                    ? access.instruction().type()
                    : root.shape().type();
            return builder.load(view, root.views.of(view, (GlobalVariable) Objects.requireNonNull(root.variable)), 1);
        }
        Value handle = builder.load(root.shape().type(), Variable.of(access).chain(List.of(), builder), 1);
        return Handles.isCombined(handle.type()) ? partOfCombined(handle, access, builder) : handle;
    }

    /** The combined image sampler itself, or its image if that is what {@code access} wants. */
    private static Value partOfCombined(Value combined, RootAccess access, Builder builder) {
        Instruction texel = access.address().texel();
        Type wanted = access.kind() == RootAccess.Kind.HANDLE
                ? access.instruction().type()
                : texel != null
                        ? texel.operand(0).type()
                        : new ImageType(combined.type()).withoutSampler(builder.types());
        Detail image = new Detail.Spirv(SpirvOperations.core(Op.Image), 0, null, "builtin '__spirv_Image'");
        return wanted == combined.type() ? combined : builder.emit(Opcode.SPIRV, wanted, image, combined);
    }

    /** OpArrayLength counts the declared elements, which may be words, so its result is scaled to the source's. */
    private Value length(RootAccess access, Builder builder) {
        DataLayout layout = module.layout();
        if (!(Contents.ofBuffer(access.root().declared, module.types()) instanceof ArrayType elements)) {
            throw new InputException("only a buffer that holds an array has a number of elements");
        }
        Type block = access.root().shape().type();
        long stride = layout.allocSize(elements.element());
        if (!Contents.isUnbounded(block) || stride == 0) {
            return IntConstant.i32((int) elements.memberCount());
        }
        Value pointer = Variable.of(access).chain(List.of(), builder);
        Value length = builder.intrinsic(Intrinsic.ARRAY_LENGTH, IntType.I32, pointer);
        return Offset.of(0, length, layout.offsetOf(block.member(0), 1)).quotient(stride, builder);
    }
}
