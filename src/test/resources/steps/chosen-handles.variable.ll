; %loaded is not available at the use and cannot be made again there, so the phi becomes a variable.
target triple = "spirv64"

declare i32 @use(target("spirv.Sampler"))

define i32 @f(i1 %c, target("spirv.Sampler") %default, ptr %p) {
entry:
  br i1 %c, label %then, label %join
then:
  %loaded = load target("spirv.Sampler"), ptr %p
  br label %join
join:
  %sampler = phi target("spirv.Sampler") [ %default, %entry ], [ %loaded, %then ]
  %result = call i32 @use(target("spirv.Sampler") %sampler)
  ret i32 %result
}
