package dev.spirula.ir;

import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.type.PointerType;
import org.jspecify.annotations.Nullable;

/** A function, global variable or alias. As an operand, a global stands for its address. */
public abstract sealed class GlobalValue extends Constant permits GlobalVariable, Function, Alias {
    private final String name;
    private int position;
    private Linkage linkage = Linkage.EXTERNAL;
    private Visibility visibility = Visibility.DEFAULT;
    private String section = "";
    private @Nullable Comdat comdat;
    private Attachments attachments = Attachments.NONE;

    GlobalValue(String name, PointerType type, int position) {
        super(type);
        this.name = name;
        this.position = position;
    }

    /** Empty for an unnamed global, such as {@code @0}. */
    public final String name() {
        return name;
    }

    /** The place in the input where this global is declared or defined. */
    public final int position() {
        return position;
    }

    public final void setPosition(int position) {
        this.position = position;
    }

    public abstract boolean isDeclaration();

    public final Linkage linkage() {
        return linkage;
    }

    public final void setLinkage(Linkage linkage) {
        this.linkage = linkage;
    }

    /** Whether this global's name and linkage let other modules refer to it. */
    public final boolean hasExternalName() {
        return !linkage.isLocal() && linkage != Linkage.AVAILABLE_EXTERNALLY && !name.isEmpty();
    }

    public final Visibility visibility() {
        return visibility;
    }

    public final void setVisibility(Visibility visibility) {
        this.visibility = visibility;
    }

    public final String section() {
        return section;
    }

    public final void setSection(String section) {
        this.section = section;
    }

    public final @Nullable Comdat comdat() {
        return comdat;
    }

    public final void setComdat(@Nullable Comdat comdat) {
        this.comdat = comdat;
    }

    public final Attachments attachments() {
        return attachments;
    }

    public final void setAttachments(Attachments attachments) {
        this.attachments = attachments;
    }

    @Override
    public final boolean isSymbolic() {
        return true;
    }
}
