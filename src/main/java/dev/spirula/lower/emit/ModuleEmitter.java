package dev.spirula.lower.emit;

import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.IntType;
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
        ConstantTable constants) {
    public static ModuleEmitter of(IrModule ir, Target target) {
        SpirvModule spirv = new SpirvModule(target.environment());
        TypeTable types = new TypeTable(spirv, target);
        Shaders shaders = new Shaders(ir, target);
        Symbols symbols = new Symbols(spirv, target, ir.functions());
        ConstantTable constants = new ConstantTable(spirv, types, symbols, ir.layout());
        return new ModuleEmitter(ir, target, spirv, types, shaders, symbols, new AliasScopes(spirv), constants);
    }

    public Environment environment() {
        return target.environment();
    }

    /** The integer that is as wide as a pointer. */
    public IntType sizeType() {
        return ir.types().integer(target.pointerBits());
    }
}
