/** Spirula, a compiler from LLVM IR to SPIR-V. */
module dev.spirula {
    requires static org.jspecify;
    requires static org.apache.commons.cli;
    requires static com.google.gson;

    exports dev.spirula;
    exports dev.spirula.reflect;
}
