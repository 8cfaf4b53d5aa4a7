package dev.spirula.ir;

import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** A variable at the module's level. */
public final class GlobalVariable extends GlobalValue {
    private Type valueType;
    private @Nullable Constant initializer;
    private boolean constant;
    private boolean externallyInitialized;
    private boolean threadLocal;
    private long alignment;
    private Attributes attributes = Attributes.NONE;

    public GlobalVariable(String name, PointerType type, Type valueType, int position) {
        super(name, type, position);
        this.valueType = valueType;
    }

    /** A copy of this variable in the address space of {@code type}. The caller replaces the uses. */
    public GlobalVariable movedTo(PointerType type) {
        GlobalVariable moved = new GlobalVariable(name(), type, valueType, position());
        moved.setLinkage(linkage());
        moved.setVisibility(visibility());
        moved.setSection(section());
        moved.setAttachments(attachments());
        moved.initializer = initializer;
        moved.constant = constant;
        moved.externallyInitialized = externallyInitialized;
        moved.threadLocal = threadLocal;
        moved.alignment = alignment;
        moved.attributes = attributes;
        return moved;
    }

    public Type valueType() {
        return valueType;
    }

    /** Pointers are opaque, so uses need no change. The caller sets an initializer of the new type. */
    public void setValueType(Type valueType) {
        this.valueType = valueType;
    }

    public @Nullable Constant initializer() {
        return initializer;
    }

    public void setInitializer(@Nullable Constant initializer) {
        this.initializer = initializer;
    }

    @Override
    public boolean isDeclaration() {
        return initializer == null;
    }

    /** Whether the program never writes to this variable. */
    public boolean isConstant() {
        return constant;
    }

    public void setConstant(boolean constant) {
        this.constant = constant;
    }

    /** Whether this variable always holds just its initializer. */
    public boolean hasFixedContents() {
        return constant && initializer != null && !externallyInitialized;
    }

    /** Whether this is a virtual table of C++, or one for use during construction. */
    public boolean isVirtualTable() {
        return hasFixedContents() && (name().startsWith("_ZTV") || name().startsWith("_ZTC"));
    }

    public boolean isExternallyInitialized() {
        return externallyInitialized;
    }

    public void setExternallyInitialized(boolean externallyInitialized) {
        this.externallyInitialized = externallyInitialized;
    }

    public boolean isThreadLocal() {
        return threadLocal;
    }

    public void setThreadLocal(boolean threadLocal) {
        this.threadLocal = threadLocal;
    }

    /** In bytes; 0 if none is stated. */
    public long alignment() {
        return alignment;
    }

    /** The alignment that the variable can be counted on to have. */
    public long alignmentIn(DataLayout layout) {
        return alignment != 0 ? alignment : layout.alignment(valueType);
    }

    public void setAlignment(long alignment) {
        this.alignment = alignment;
    }

    public Attributes attributes() {
        return attributes;
    }

    public void setAttributes(Attributes attributes) {
        this.attributes = attributes;
    }
}
