package dev.spirula.transform.logical;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.Handles;
import dev.spirula.target.Target;
import dev.spirula.transform.logical.access.BuildAccesses;
import dev.spirula.transform.logical.access.CopyStatedLayouts;
import dev.spirula.transform.logical.access.DeclareRoots;
import dev.spirula.transform.logical.access.Shapes;
import dev.spirula.transform.logical.root.PointerEncoding;
import dev.spirula.transform.logical.root.Roots;
import dev.spirula.transform.optimize.RemoveDeadInstructions;
import java.util.ArrayList;
import java.util.List;

/**
 * Rewrites a shader's pointers for logical addressing, which has no pointer arithmetic and no pointer casts. Each
 * access gets its own chain from a variable, as {@linkplain dev.spirula.transform.logical this package} describes.
 *
 * <pre>
 * %a = alloca [8 x i32]                   %a = alloca [8 x i32]
 * %p = getelementptr i8, ptr %a, i32 12   %p = getelementptr [8 x i32], ptr %a, i32 0, i32 3
 * %x = load i32, ptr %p                   %x = load i32, ptr %p
 * </pre>
 */
public final class LogicalPointers {
    private LogicalPointers() {}

    public static void run(IrModule module, Target target, Workers workers) {
        List<Function> functions = module.definitions();
        workers.forEach(functions, function -> {
            RemoveDeadInstructions.run(function, target);
            CopyStatedLayouts.run(module, function);
        });

        Handles handles = new Handles();
        Roots roots = new Roots(module, target);
        PointerClasses classes = PointerClasses.find(module, target, roots, handles);
        PointerEncoding encoding = new PointerEncoding(module, roots, handles, classes.escapedByScope());

        List<SplitPointers> splits = new ArrayList<>();
        boolean anyNonUniform = NonUniformValues.occurIn(module);
        for (Function function : functions) {
            splits.add(new SplitPointers(module, target, function, classes, encoding, anyNonUniform));
        }
        workers.forEach(splits, SplitPointers::run);

        Shapes shapes = new Shapes(module, target, encoding);
        Refusals.forEach(splits, split -> Refusals.forEach(split.accesses(), shapes::admit));
        new DeclareRoots(module, encoding).declare(roots, shapes, target.shaders());

        workers.forEachIndex(functions.size(), i -> {
            Function function = functions.get(i);
            BuildAccesses.run(module, function, splits.get(i).accesses());
            ForwardLanes.run(module, function);

            RemoveDeadInstructions.run(function);
        });
        roots.all().forEach(root -> module.variables().addAll(root.views.all()));
    }
}
