package example;

import dev.spirula.Options;
import dev.spirula.Result;
import dev.spirula.Spirula;
import java.io.IOException;
import java.io.InputStream;

/** Compiles the IR that is among the resources. Its sources are beside it. */
final class Shaders {
    private Shaders() {}

    static Result compile(String name, Options options) throws IOException {
        try (InputStream ir = Shaders.class.getResourceAsStream(name)) {
            return Spirula.of(options).compile(name, ir.readAllBytes());
        }
    }
}
