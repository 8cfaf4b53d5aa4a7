; Type information, destructors at exit and a deleting destructor need nothing of a device.
; LACKS: Import$
; OUT: 0 0 1
target triple = "spirv64"

@_ZTVN10__cxxabiv117__class_type_infoE = external addrspace(1) global [0 x ptr addrspace(1)]
@__dso_handle = external hidden addrspace(1) global i8
@_ZTI1A = linkonce_odr addrspace(1) constant { ptr addrspace(1) } {
  ptr addrspace(1) getelementptr inbounds (ptr addrspace(1), ptr addrspace(1) @_ZTVN10__cxxabiv117__class_type_infoE, i64 2)
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %first = call i32 @__cxa_atexit(ptr @destroy, ptr addrspace(1) %in, ptr addrspace(1) @__dso_handle)
  store i32 %first, ptr addrspace(1) %out
  %second = call i32 @atexit(ptr @abort)
  %at1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %second, ptr addrspace(1) %at1
  call void @destroy(ptr addrspace(1) null)
  %table = load ptr addrspace(1), ptr addrspace(1) @_ZTI1A
  %present = icmp ne ptr addrspace(1) %table, null
  %third = zext i1 %present to i32
  %at2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %third, ptr addrspace(1) %at2
  ret void
}

define internal void @destroy(ptr addrspace(1) %this) {
  call void @_ZdlPvm(ptr addrspace(1) %this, i64 16)
  call void @free(ptr addrspace(1) %this)
  ret void
}

declare i32 @__cxa_atexit(ptr, ptr addrspace(1), ptr addrspace(1))
declare i32 @atexit(ptr)
declare void @abort()
declare void @_ZdlPvm(ptr addrspace(1), i64) nobuiltin
declare void @free(ptr addrspace(1))
