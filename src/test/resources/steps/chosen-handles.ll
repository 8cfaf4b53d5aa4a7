; The select picks a number in place of a sampler, and the use is repeated for each sampler.
target triple = "spirv64"

declare i32 @use(target("spirv.Sampler"))

define i32 @f(i1 %c, target("spirv.Sampler") %nearest, target("spirv.Sampler") %linear) {
  %sampler = select i1 %c, target("spirv.Sampler") %nearest, target("spirv.Sampler") %linear
  %result = call i32 @use(target("spirv.Sampler") %sampler)
  ret i32 %result
}
