package dev.spirula.cli;

/** What {@code --help} prints. */
final class Help {
    private static final String LLC = """
            Usage: spirula [flags] [input.ll | input.bc | - | @file-of-arguments]
            Compiles LLVM IR to SPIR-V. docs/command-line.md has every flag.
              -o FILE                 the output, or - (default: input.s or input.o)
              --output-dir DIR        compiles any number of inputs into DIR, on all cores
              --link                  compiles all inputs, and archives, into one module
              --entry=NAME,...        makes these the kernels, and drops the rest
              -filetype=asm|obj|null  assembly, binary or none (default: obj for *.spv)
              --reflect FILE          describes entry points, bindings and needs in JSON
              -O0 ... -O3             -O0 translates all; others may drop and fold (-O2)
              -mtriple=T, -march=A    override the module's triple, or its architecture
              --spirv-ext=LIST        permits extensions: +SPV_NAME, -SPV_NAME, all, khr
              --stack-size=BYTES      for recursion and allocas of unknown size (16384)
              --spv-emit-nonsemantic-debug-info   keeps types, scopes and variables too
              --implicit-bindings=used|declared   declared counts unused resources, as DXC
              -fvk-b-shift, -fvk-s-shift, -fvk-t-shift, -fvk-u-shift N SET   move bindings
              --relax-floats=LIST     give up special-values,subnormals,rounding,accuracy
              --physical-storage-buffers   kernels on Vulkan get buffers as addresses
              --print-after=STEP|all, --time-passes, --verify-each, --run-steps=LIST
              --spv-allow-unknown-intrinsics[=PREFIXES], --avoid-spirv-capabilities=LIST
              --named-ids, --no-warn, -h, --help, --version
            Examples, for OpenCL and for Vulkan:
              clang --target=spirv64 -O2 -emit-llvm -c blur.cl -o - | spirula -o blur.spv
              spirula -mtriple=spirv-unknown-vulkan1.2 lit.ll -o lit.spv --reflect lit.json
            """;

    private static final String LLVM_SPIRV = """
            Usage: llvm-spirv [flags] [input.bc | input.ll | -]
            Spirula, compiling LLVM IR to SPIR-V. It also takes the flags of spirula.

              -o FILE                 the output, or - (default: input.spv)
              --spirv-tools-dis       writes assembly
              --spirv-ext=LIST        in order: +SPV_NAME, -SPV_NAME, +all, -all
              --spirv-max-version=1.N caps the version, which is the lowest that suffices
              --spirv-fp-contract=on|off|fast
                                      whether drivers may fuse: as marked, never, always
              --spirv-debug-info-version=FORMAT
                                      any gives NonSemantic.Shader.DebugInfo.100
              --preserve-ocl-kernel-arg-type-metadata-through-string
                                      keeps the source types of kernels' arguments
              --spirv-allow-unknown-intrinsics[=PREFIXES]
                                      imports unknown intrinsics as functions
              --spirv-preserve-auxdata
                                      keeps attributes and metadata as NonSemantic.AuxData
              --spirv-emit-op-names   has no effect, and warns of that
            """;

    private Help() {}

    static String of(Dialect dialect) {
        return switch (dialect) {
            case LLC -> LLC;
            case LLVM_SPIRV -> LLVM_SPIRV;
        };
    }
}
