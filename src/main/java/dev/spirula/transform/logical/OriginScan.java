package dev.spirula.transform.logical;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Handles;
import dev.spirula.spirv.Op;
import dev.spirula.transform.logical.root.ModuleBorder;
import dev.spirula.transform.logical.root.Resource;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.Roots;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Finds the {@link Origin} of each pointer and handle of one function, and the classes that they flow into. */
final class OriginScan {
    private final IrModule module;
    private final Roots roots;
    private final PointerClasses classes;
    private final Function function;
    private final ValueMap<Origin> origins;
    private final List<Instruction> phis = new ArrayList<>();

    OriginScan(IrModule module, Function function, PointerClasses classes) {
        this.module = module;
        this.roots = classes.roots();
        this.classes = classes;
        this.function = function;
        this.origins = new ValueMap<>(function);
    }

    /** Blocks are ordered, so only a phi can have an operand not yet seen. Phis' uses are therefore noted last. */
    void run() {
        defineParameters();
        function.forEachInstruction(this::visit);
        for (Instruction phi : phis) {
            try {
                noteUses(phi);
            } catch (InputException e) {
                throw e.orAt(phi.position());
            }
        }
    }

    private void defineParameters() {
        boolean foreign = ModuleBorder.isForeign(function);
        for (Parameter parameter : function.parameters()) {
            if (Handles.isReference(parameter.type())) {
                Origin origin = foreign ? Origin.at(roots.ofParameter(parameter, function)) : escaped(parameter);
                origins.put(parameter, origin);
            }
        }
    }

    private void visit(Instruction instruction) {
        try {

            if (instruction.opcode().group() == Opcode.Group.MEMORY && instruction.opcode() != Opcode.ALLOCA) {
                classes.addLoad(instruction.type());
            }
            if (Handles.isReference(instruction.type())) {
                origins.put(instruction, define(instruction));
            }
            if (instruction.opcode() == Opcode.PHI) {
                phis.add(instruction);
            } else {
                noteUses(instruction);
            }
        } catch (InputException e) {
            throw e.orAt(instruction.position());
        }
    }

    private Origin define(Instruction instruction) {
        Opcode opcode = instruction.opcode();
        if (DerivedPointers.isDerived(instruction)) {
            return originOf(instruction.operand(0)).plus(DerivedPointers.distance(instruction, module));
        } else if (opcode == Opcode.ALLOCA) {
            return Origin.at(roots.ofAlloca(instruction, function));
        } else if (opcode == Opcode.PHI || opcode == Opcode.SELECT) {
            return Origin.in(classes.addJoin(instruction));
        } else if (instruction.isBinding()) {
            return bind(instruction);
        } else if (DerivedPointers.isMadeHandle(instruction)) {
            return instruction.isSpirv(Op.SampledImage) ? originOf(instruction.operand(0)) : Origin.NULL;
        } else if (ModuleBorder.isForeignCall(instruction)) {
            throw new InputException(
                    "a shader cannot take " + instruction.type() + " from a function that it does not define");
        }
        if (classes.isDeviceAddress(instruction)) {
            return Origin.at(roots.ofDevice(instruction.position()));
        } else if (opcode == Opcode.INT_TO_PTR) {
            classes.addCastFromInteger(instruction, function);
        }
        return escaped(instruction);
    }

    private Origin bind(Instruction call) {
        Root root = roots.ofBinding(call);
        if (Resource.isCounter(call)) {
            classes.addCounter(root, originOf(call.operand(0)));
        }
        return Origin.at(root);
    }

    private void noteUses(Instruction instruction) {
        Opcode opcode = instruction.opcode();
        for (int i = 0; opcode != Opcode.SPIRV && i < instruction.operandCount(); i++) {
            if (DerivedPointers.isMadeHandle(instruction.operand(i))) {
                throw ((Instruction) instruction.operand(i))
                        .spirv()
                        .refusal(
                                "gives a handle that cannot be chosen or kept in memory; call it where the handle is used");
            }
        }
        if (DerivedPointers.isDerived(instruction) && Handles.isReference(instruction.type())) {
            return;
        }
        if (instruction.isBinding()) {
            requireHandle(instruction);
            return;
        } else if (instruction.is(Intrinsic.UPDATE_COUNTER)) {
            requireHandle(instruction.operand(0));
        }
        if (opcode == Opcode.CALL && instruction.calledFunction() == null) {
            throw new InputException("a shader can call a function only by its name");
        }
        for (int i = 0; i < instruction.argumentCount(); i++) {
            Value operand = instruction.operand(i);
            if (Handles.isReference(operand.type())) {
                noteUse(instruction, i, originOf(operand));
            } else if (operand instanceof Constant constant) {
                classes.escapeGlobalsIn(constant, null, function);
            }
        }
    }

    private void requireHandle(Value value) {
        if (!Handles.isHandle(value.type())) {
            throw new InputException("expected a buffer, an image or a sampler, not " + value.type());
        }
    }

    private void noteUse(Instruction user, int operand, Origin origin) {
        Opcode opcode = user.opcode();
        if (opcode == Opcode.PHI || opcode == Opcode.SELECT) {
            origin.flowInto(classes.ofJoin(user));
        } else if ((opcode.group() == Opcode.Group.MEMORY && operand == 0) || ModuleBorder.isForeignCall(user)) {
            if (origin.members() != null) {
                origin.members().leader().addUser(function);
            }
        } else if (opcode != Opcode.ICMP) {
            origin.flowInto(classes.ofEscaped(user.operand(operand).type(), function));
        }
    }

    Function function() {
        return function;
    }

    Origin originOf(Value value) {
        if (!Handles.isReference(value.type())) {
            throw new InputException("expected a pointer or the handle of a resource, not " + value.type());
        } else if (value instanceof GlobalVariable global) {
            return Origin.at(roots.ofGlobal(global));
        } else if (value instanceof Constant) {
            return value instanceof UndefConstant ? Origin.UNDEFINED : Origin.NULL;
        }
        return Objects.requireNonNull(origins.get(value));
    }

    private Origin escaped(Value value) {
        return Origin.in(classes.ofEscaped(value.type(), function));
    }
}
