package dev.spirula.lower.emit;

import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.IntType;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.Target;

/** The lowering's view of one module. Workers share it while they lower function bodies. */
public final class ModuleEmitter {
    private final IrModule ir;
    private final Target target;
    private final SpirvModule spirv;
    private final TypeTable types;
    private final Symbols symbols;
    private final ConstantTable constants;
    private final Shaders shaders;
    private final AliasScopes aliasScopes;

    public ModuleEmitter(IrModule ir, Target target) {
        this.ir = ir;
        this.target = target;
        this.spirv = new SpirvModule(target.environment());
        this.types = new TypeTable(spirv, target);
        this.shaders = new Shaders(ir, target);
        this.symbols = new Symbols(spirv, target);
        this.aliasScopes = new AliasScopes(spirv);
        this.constants = new ConstantTable(spirv, types, symbols, ir.layout());
    }

    public IrModule ir() {
        return ir;
    }

    public Target target() {
        return target;
    }

    public Environment environment() {
        return target.environment();
    }

    public SpirvModule spirv() {
        return spirv;
    }

    public TypeTable types() {
        return types;
    }

    /** The integer that is as wide as a pointer. */
    public IntType sizeType() {
        return ir.types().integer(target.pointerBits());
    }

    public Shaders shaders() {
        return shaders;
    }

    public Symbols symbols() {
        return symbols;
    }

    public AliasScopes aliasScopes() {
        return aliasScopes;
    }

    public ConstantTable constants() {
        return constants;
    }
}
