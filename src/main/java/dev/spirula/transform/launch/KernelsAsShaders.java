package dev.spirula.transform.launch;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives each kernel the form of a compute shader, and lists what the host must do to launch it.
 *
 * <pre>
 * define spir_kernel @k(ptr addrspace(1) %p, i32 %n)   becomes   define @k() "hlsl.shader"="compute" {
 *                                                                  %p = addrspacecast @k.p  ; a storage buffer
 *                                                                  %n = load i32, @k.pushed
 * </pre>
 *
 * The descriptor sets are numbered as clvk expects: literal samplers, arguments, the module's variables, and the buffer of
 * {@code printf}, without the sets that the module does not need.
 */
public final class KernelsAsShaders {
    private KernelsAsShaders() {}

    public static void run(IrModule module, Target target) {
        List<GlobalVariable> stated = List.copyOf(module.variables());
        KernelInterface records = new KernelInterface();
        List<Launch> launches = new ArrayList<>();
        DynamicMemory dynamicMemory = new DynamicMemory(module);
        SeparateKernels.run(module)
                .forEach((kernel, functions) -> launches.add(
                        new Launch(module, kernel, functions, dynamicMemory.argumentCount(kernel), records)));

        Geometry geometry = new Geometry(module, target, launches, records);
        Samplers samplers = new Samplers(module, records);
        Printing printing = new Printing(module, records);
        for (Launch launch : launches) {
            launch.startPushingAt(geometry.pushedBytes());
            geometry.replaceIn(launch);
            samplers.replaceIn(launch);
            ImageFormats.replaceIn(module, launch);
            printing.replaceIn(launch);
        }

        int firstFreeId = dynamicMemory.bind(launches, geometry.firstFreeId());
        int set = samplers.hasLiterals() ? 1 : 0;
        boolean usesSet = false;
        for (Launch launch : launches) {
            usesSet |= new BindArguments(module, target, launch, set, firstFreeId).bind();
            launch.finish();
        }
        set += usesSet ? 1 : 0;
        set += ModuleData.place(module, stated, set, records) ? 1 : 0;
        printing.bindBuffer(set);
        module.namedMetadata().put(Target.KERNEL_INTERFACE, records.all());
    }
}
