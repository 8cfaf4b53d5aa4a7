package dev.spirula.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

/** An entry point around some statements, which have the pointers %in and %out, a number %n and a truth %c. */
enum Program {
    KERNEL(1, 1, """
            target triple = "spirv64"
            DECLARATIONS
            define spir_kernel void @main(MEMORY %out, MEMORY %in, i32 %n) {
            entry:
            """),
    SHADER(11, 10, """
            target triple = "spirv-unknown-vulkan1.3-compute"
            %Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
            DECLARATIONS
            define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
            entry:
              %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
              %out = call MEMORY @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
              %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
              %in = call MEMORY @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
              %n = load i32, MEMORY %in
            """);

    private final int memorySpace;
    private final int globalSpace;
    private final String start;

    Program(int memorySpace, int globalSpace, String start) {
        this.memorySpace = memorySpace;
        this.globalSpace = globalSpace;
        this.start = start;
    }

    /** In either part, MEMORY is the type of the pointers, and GLOBAL the address space of a variable. */
    byte[] with(String declarations, String statements) {
        return (start.replace("DECLARATIONS", declarations) + "%c = icmp eq i32 %n, 0\n" + statements
                        + "\nret void\n}\n")
                .replace("MEMORY", "ptr addrspace(" + memorySpace + ")")
                .replace("GLOBAL", "addrspace(" + globalSpace + ")")
                .getBytes(UTF_8);
    }
}
