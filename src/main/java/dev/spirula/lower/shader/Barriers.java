package dev.spirula.lower.shader;

import dev.spirula.ir.Instruction;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;

/** Lowers HLSL's barriers, which order a workgroup's memory, the device's or both, and may wait for the workgroup. */
public final class Barriers {
    private Barriers() {}

    public static int lower(FunctionEmitter out, Instruction call) {
        int buffers = out.target().isShader() ? MemorySemantics.UniformMemory : MemorySemantics.CrossWorkgroupMemory;
        int deviceMemory = buffers | MemorySemantics.ImageMemory;
        int memory = switch (call.intrinsic()) {
            case GROUP_BARRIER, GROUP_BARRIER_WITH_SYNC -> MemorySemantics.WorkgroupMemory;
            case DEVICE_BARRIER, DEVICE_BARRIER_WITH_SYNC -> deviceMemory;
            default -> deviceMemory | MemorySemantics.WorkgroupMemory;
        };
        int scope = out.i32(memory == MemorySemantics.WorkgroupMemory ? Scope.Workgroup : Scope.Device);
        int semantics = out.i32(memory | MemorySemantics.AcquireRelease);
        switch (call.intrinsic()) {
            case GROUP_BARRIER, DEVICE_BARRIER, ALL_BARRIER -> out.code().emit(Op.MemoryBarrier, scope, semantics);
            default -> out.code().emit(Op.ControlBarrier, out.i32(Scope.Workgroup), scope, semantics);
        }
        return 0;
    }
}
