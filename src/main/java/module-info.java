/** Spirula, a compiler from LLVM IR to SPIR-V. */
module dev.spirula {
    requires static org.jspecify;
    requires static org.apache.commons.cli;

    exports dev.spirula;
}
