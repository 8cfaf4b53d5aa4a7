package dev.spirula.image;

import dev.spirula.runtime.RuntimeLibrary;
import dev.spirula.source.builtin.BuiltinName;
import dev.spirula.spirv.grammar.Grammar;
import java.io.File;
import java.lang.reflect.Proxy;
import java.util.Objects;
import org.graalvm.nativeimage.ImageSingletons;
import org.graalvm.nativeimage.hosted.Feature;
import org.graalvm.nativeimage.impl.RuntimeJNIAccessSupport;

/** Runs inside the builder, before it looks for what is reachable. */
public final class ImageSetup implements Feature {
    /** The builder runs in the root of the project. */
    private static final String RUNTIME_FOLDER = "src/main/resources/dev/spirula/runtime";

    @Override
    public void afterRegistration(AfterRegistrationAccess access) {
        // JNI is off, but the builder still registers what the JDK's native libraries would ask it for.
        Class<RuntimeJNIAccessSupport> registry = RuntimeJNIAccessSupport.class;
        Object deaf = Proxy.newProxyInstance(
                registry.getClassLoader(), new Class<?>[] {registry}, (proxy, method, arguments) -> null);
        ImageSingletons.add(registry, registry.cast(deaf));
    }

    @Override
    public void duringSetup(DuringSetupAccess access) {
        Grammar.decodeAll();
        BuiltinName.decodeAll();
        for (String file : Objects.requireNonNull(new File(RUNTIME_FOLDER).list())) {
            RuntimeLibrary.bytesOf(file.substring(0, file.lastIndexOf('.')));
        }
    }
}
