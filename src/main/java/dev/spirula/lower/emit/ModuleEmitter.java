package dev.spirula.lower.emit;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.Target;

/** The lowering's view of one module. Workers share it while they lower function bodies. */
public record ModuleEmitter(
        IrModule ir,
        Target target,
        SpirvModule spirv,
        TypeTable types,
        Shaders shaders,
        Symbols symbols,
        AliasScopes aliasScopes,
        ConstantTable constants,
        boolean hasVulkanMemoryModel) {
    public static ModuleEmitter of(IrModule ir, Target target) {
        SpirvModule spirv = new SpirvModule(target.environment());
        TypeTable types = new TypeTable(spirv, target);
        Shaders shaders = new Shaders(ir, target);
        Symbols symbols = new Symbols(spirv, target, ir.functions());
        ConstantTable constants = new ConstantTable(spirv, types, symbols, ir.layout());
        return new ModuleEmitter(
                ir,
                target,
                spirv,
                types,
                shaders,
                symbols,
                new AliasScopes(spirv),
                constants,
                needsVulkanMemoryModel(ir, target));
    }

    /** Vulkan has cooperative matrices only under its own memory model. Other modules do without that feature. */
    private static boolean needsVulkanMemoryModel(IrModule ir, Target target) {
        if (!target.runsOnVulkan() || !target.allowsExtension("SPV_KHR_cooperative_matrix")) {
            return false;
        }
        boolean found = false;
        for (GlobalVariable variable : ir.variables()) {
            found |= holdsMatrix(variable.valueType());
        }
        for (Function function : ir.definitions()) {
            for (Type parameter : function.signature().parameters()) {
                found |= holdsMatrix(parameter);
            }
            found = found || function.anyInstruction(ModuleEmitter::mentionsMatrix);
        }
        return found;
    }

    private static boolean mentionsMatrix(Instruction instruction) {
        boolean found = holdsMatrix(
                instruction.opcode() == Opcode.ALLOCA ? instruction.allocation().type() : instruction.type());
        for (int i = 0; i < instruction.operandCount(); i++) {
            found |= holdsMatrix(instruction.operand(i).type());
        }
        return found;
    }

    private static boolean holdsMatrix(Type type) {
        return Handles.holds(type, Handles::isMatrix);
    }

    public Environment environment() {
        return target.environment();
    }

    /** The integer that is as wide as a pointer. */
    public IntType sizeType() {
        return ir.types().integer(target.pointerBits());
    }
}
