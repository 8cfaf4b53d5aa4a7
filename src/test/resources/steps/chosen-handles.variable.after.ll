target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

declare i32 @use(target("spirv.Sampler"))

define i32 @f(i1 %c, target("spirv.Sampler") %default, ptr %p) {
entry:
  %0 = alloca target("spirv.Sampler"), align 8
  store target("spirv.Sampler") %default, ptr %0, align 1
  br i1 %c, label %then, label %join

then:
  %loaded = load target("spirv.Sampler"), ptr %p, align 8
  store target("spirv.Sampler") %loaded, ptr %0, align 1
  br label %join

join:
  %1 = load target("spirv.Sampler"), ptr %0, align 1
  %result = call i32 @use(target("spirv.Sampler") %1)
  ret i32 %result
}
