package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.ImageFormat;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.Grammar;

/** Checks what the grammar cannot about types and constant handles. A target extension type can spell any type. */
final class TypeRules {
    private static final int MATRIX_OPERANDS = 5;

    private final Globals globals;
    private final boolean vulkan;

    TypeRules(Globals globals, Environment environment) {
        this.globals = globals;
        this.vulkan = environment.api() == Environment.Api.VULKAN;
    }

    void check(Global type) {
        switch (type.opcode()) {
            case Op.TypeInt ->
                require(
                        type.operand(0) > 1 && isAtMost(type.operand(1), 1),
                        type,
                        "a width, and 0 or 1 for its signedness");
            case Op.TypeVector -> {
                require(isNumber(type.operand(0)) || opcodeOf(type.operand(0)) == Op.TypeBool, type, "scalar lanes");
                require(type.operand(1) > 1, type, "two lanes or more");
            }
            case Op.TypeMatrix -> {
                boolean ofFloats = globals.scalarOf(type.operand(0)).opcode() == Op.TypeFloat;
                require(
                        ofFloats && opcodeOf(type.operand(0)) == Op.TypeVector,
                        type,
                        "vectors of floats as its columns");
                require(type.operand(1) > 1 && type.operand(1) <= 4, type, "two to four columns");
            }
            case Op.TypeArray -> {
                require(isData(type.operand(0)), type, "data as its elements");
                require(isLength(globals.get(type.operand(1))), type, "a positive integer constant as its length");
            }
            case Op.TypeRuntimeArray -> require(isData(type.operand(0)), type, "data as its elements");
            case Op.TypeStruct -> {
                for (int member = 0; member < type.operandCount(); member++) {
                    require(isData(type.operand(member)), type, "data as its members");
                }
            }
            case Op.TypePointer -> require(isType(type.operand(1)), type, "a type to point to");
            case Op.TypeImage -> image(type);
            case Op.TypeSampledImage -> {
                ImageShape image = new ImageShape(globals.get(type.operand(0)));
                require(
                        opcodeOf(type.operand(0)) == Op.TypeImage
                                && image.sampled() < ImageShape.WITHOUT_SAMPLER
                                && image.dim() < Dim.Buffer,
                        type,
                        "an image that can be sampled");
            }
            case Op.TypeCooperativeMatrixKHR -> {
                require(isNumber(type.operand(0)), type, "numbers as its components");
                Global scope = globals.get(type.operand(1));
                require(
                        scope.opcode() != Op.Constant
                                || scope.operand(0) == Scope.Workgroup
                                || scope.operand(0) == Scope.Subgroup,
                        type,
                        "a workgroup or a subgroup as its scope");
                for (int i = 1; i < MATRIX_OPERANDS; i++) {
                    require(!isType(type.operand(i)), type, "constants as its scope, rows, columns and use");
                }
            }
            case Op.ConstantSampler -> {
                require(opcodeOf(type.type()) == Op.TypeSampler, type, "a sampler as its type");
                require(isAtMost(type.operand(1), 1), type, "0 or 1 for 'normalized'");
            }
            case Op.ConstantPipeStorage ->
                require(opcodeOf(type.type()) == Op.TypePipeStorage, type, "pipe storage as its type");
            default -> {}
        }
    }

    private void image(Global type) {
        ImageShape image = new ImageShape(type);
        int channel = image.channel();
        require(
                isNumber(channel) || (!vulkan && opcodeOf(channel) == Op.TypeVoid),
                type,
                "a number as its sampled type");
        int sampled = image.sampled();
        require(isAtMost(image.depth(), 2) && isAtMost(sampled, 2), type, "0, 1 or 2 for 'depth' and 'sampled'");
        require(isAtMost(image.arrayed() | image.multisampled(), 1), type, "0 or 1 for 'arrayed' and 'multisampled'");
        require(
                !vulkan || (sampled != 0 && image.dim() != Dim.Rect),
                type,
                "in Vulkan to be sampled or for storage, and no rectangle");
        require(!vulkan || suits(image.format(), globals.get(channel)), type, "a format that suits its sampled type");
        if (image.dim() >= Dim.SubpassData) {
            require(
                    sampled == ImageShape.WITHOUT_SAMPLER
                            && image.format() == ImageFormat.Unknown
                            && image.arrayed() == 0,
                    type,
                    "as an attachment to be for storage, with no format and no layers");
        }
    }

    /** The formats are numbered in order: those of floats, of integers, and of 64-bit integers. */
    private static boolean suits(int format, Global channel) {
        return format == ImageFormat.Unknown
                || ((format < ImageFormat.Rgba32i) == (channel.opcode() == Op.TypeFloat)
                        && (format >= ImageFormat.R64ui) == (channel.operand(0) == Long.SIZE));
    }

    /** A specialisation constant may be given any value. */
    private boolean isLength(Global length) {
        if (length.type() == 0 || opcodeOf(length.type()) != Op.TypeInt) {
            return false;
        }
        return length.opcode() != Op.Constant || (length.operand(0) | length.operand(length.operandCount() - 1)) != 0;
    }

    private static boolean isAtMost(int value, int most) {
        return value >= 0 && value <= most;
    }

    private boolean isNumber(int id) {
        return opcodeOf(id) == Op.TypeInt || opcodeOf(id) == Op.TypeFloat;
    }

    private boolean isData(int id) {
        return isType(id) && opcodeOf(id) != Op.TypeVoid && opcodeOf(id) != Op.TypeFunction;
    }

    private boolean isType(int id) {
        return globals.get(id).type() == 0;
    }

    private int opcodeOf(int id) {
        return globals.get(id).opcode();
    }

    private static void require(boolean condition, Global type, String what) {
        if (!condition) {
            throw new InputException("Op" + Grammar.require(type.opcode()).name() + " needs " + what);
        }
    }
}
