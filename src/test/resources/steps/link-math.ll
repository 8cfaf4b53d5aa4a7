; Each lane calls the library, in float. A call with afn stays.
target triple = "spirv-unknown-vulkan1.3-library"

define <2 x half> @roots(<2 x half> %x) {
  %exact = call <2 x half> @llvm.sqrt(<2 x half> %x)
  %loose = call afn <2 x half> @llvm.sqrt(<2 x half> %exact)
  ret <2 x half> %loose
}
