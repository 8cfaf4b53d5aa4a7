; An operation of all phases goes through the shared payload, and a sampler is joined to each image.
target triple = "spirv64-unknown-unknown"

define i16 @f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler) {
  %start = call target("spirv.AvcImePayloadINTEL") @_Z34intel_sub_group_avc_ime_initializeDv2_thh(<2 x i16> zeroinitializer, i8 0, i8 0)
  %payload = call target("spirv.AvcImePayloadINTEL") @_Z40intel_sub_group_avc_ime_set_ac_only_haar37ocl_intel_sub_group_avc_ime_payload_t(target("spirv.AvcImePayloadINTEL") %start)
  %result = call target("spirv.AvcImeResultINTEL") @_Z54intel_sub_group_avc_ime_evaluate_with_single_reference14ocl_image2d_roS_11ocl_sampler37ocl_intel_sub_group_avc_ime_payload_t(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, target("spirv.AvcImePayloadINTEL") %payload)
  %best = call i16 @_Z49intel_sub_group_avc_ime_get_best_inter_distortion36ocl_intel_sub_group_avc_ime_result_t(target("spirv.AvcImeResultINTEL") %result)
  ret i16 %best
}

declare target("spirv.AvcImePayloadINTEL") @_Z34intel_sub_group_avc_ime_initializeDv2_thh(<2 x i16>, i8, i8)
declare target("spirv.AvcImePayloadINTEL") @_Z40intel_sub_group_avc_ime_set_ac_only_haar37ocl_intel_sub_group_avc_ime_payload_t(target("spirv.AvcImePayloadINTEL"))
declare target("spirv.AvcImeResultINTEL") @_Z54intel_sub_group_avc_ime_evaluate_with_single_reference14ocl_image2d_roS_11ocl_sampler37ocl_intel_sub_group_avc_ime_payload_t(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), target("spirv.AvcImePayloadINTEL"))
declare i16 @_Z49intel_sub_group_avc_ime_get_best_inter_distortion36ocl_intel_sub_group_avc_ime_result_t(target("spirv.AvcImeResultINTEL"))
