; REFUSES: did you mean 'spirv-unknown-vulkan1.1'\?
target triple = "spirv-unknown-vulcan1.1"
