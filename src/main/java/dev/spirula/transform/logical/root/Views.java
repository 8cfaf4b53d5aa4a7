package dev.spirula.transform.logical.root;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Variables of different types on one binding. Vulkan lets them share the memory, so each access can have its own type.
 * Safe for any number of threads.
 */
public final class Views {
    private final Map<Type, GlobalVariable> byType = new ConcurrentHashMap<>(0);

    /** The variable of {@code type}, which has the name and the decorations of {@code model}. */
    public GlobalVariable of(Type type, GlobalVariable model) {
        return byType.computeIfAbsent(type, key -> {
            GlobalVariable view = new GlobalVariable(model.name(), (PointerType) model.type(), type, model.position());
            view.setAttachments(model.attachments());
            return view;
        });
    }

    /** In an order that does not depend on which was asked for first. */
    public List<GlobalVariable> all() {
        List<GlobalVariable> views = new ArrayList<>(byType.values());
        if (views.size() > 1) {
            views.sort(Comparator.comparing(view -> view.valueType().toString()));
        }
        return views;
    }
}
