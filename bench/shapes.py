"""Modules of one shape and any size. Each shape is the body of a function from %x0 to %result, and what else it needs."""
from __future__ import annotations

from collections.abc import Callable

Shape = tuple[str, str]

BUFFER = 'target("spirv.VulkanBuffer", [0 x i32], 12, 1)'
TARGETS = {
    "kernel": """target triple = "spirv64"
define spir_kernel void @main(ptr addrspace(1) %place) {
  %x = load i32, ptr addrspace(1) %place
  %y = call i32 @shape(i32 %x)
  store i32 %y, ptr addrspace(1) %place
  ret void
}""",
    "shader": f"""target triple = "spirv-unknown-vulkan1.3-compute"
define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {{
  %buffer = call {BUFFER} @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %place = call ptr addrspace(11) @llvm.spv.resource.getpointer({BUFFER} %buffer, i32 0)
  %x = load i32, ptr addrspace(11) %place
  %y = call i32 @shape(i32 %x)
  store i32 %y, ptr addrspace(11) %place
  ret void
}}""",
}


def each(count: int, line: Callable[[int], str]) -> str:
    return "\n".join(map(line, range(count)))


def straight(n: int) -> Shape:
    steps = each(n, lambda i: f"%x{i + 1} = {('add', 'xor', 'mul')[i % 3]} i32 %x{i}, %x{i // 2}")
    return f"{steps}\n%result = add i32 %x{n}, 1", ""


def functions(n: int) -> Shape:
    calls = each(n, lambda i: f"%x{i + 1} = call i32 @f{i}(i32 %x{i})")
    return (f"{calls}\n%result = add i32 %x{n}, 1",
            each(n, lambda i: f"define internal i32 @f{i}(i32 %x) {{\n%y = mul i32 %x, {i}\nret i32 %y\n}}"))


def branches(n: int) -> Shape:
    diamonds = each(n, lambda i: f"""%c{i} = icmp slt i32 %x{i}, 0
br i1 %c{i}, label %yes{i}, label %no{i}
yes{i}: %y{i} = mul i32 %x{i}, 3
br label %join{i}
no{i}: br label %join{i}
join{i}: %x{i + 1} = phi i32 [%y{i}, %yes{i}], [{i}, %no{i}]""")
    return f"{diamonds}\n%result = add i32 %x{n}, 1", ""


def nest(n: int) -> Shape:
    headers = each(n, lambda i: f"""head{i + 1}: %x{i + 1} = phi i32 [%x{i}, %head{i}], [%y{i + 1}, %latch{i + 1}]
br label %{f'head{i + 2}' if i + 1 < n else f'latch{n}'}""")
    latches = each(n, lambda i: f"""latch{n - i}: %y{n - i} = lshr i32 %x{n - i}, 1
%c{i} = icmp ne i32 %y{n - i}, 0
br i1 %c{i}, label %head{n - i}, label %latch{n - i - 1}""")
    return f"head0: br label %head1\n{headers}\n{latches}\nlatch0: %result = add i32 %x{n}, 1", ""


def switch(n: int) -> Shape:
    return (f"entry: switch i32 %x0, label %join [{each(n, lambda i: f'i32 {i}, label %case{i}')}]\n"
            + each(n, lambda i: f"case{i}: %y{i} = mul i32 %x0, {i}\nbr label %join")
            + f"\njoin: %result = phi i32 [0, %entry]{each(n, lambda i: f', [%y{i}, %case{i}]')}"), ""


def table(n: int) -> Shape:
    elements = ", ".join(f"i32 {i * 7919}" for i in range(n))
    return ("%p = getelementptr i32, ptr addrspace(SPACE) @table, i32 %x0\n%result = load i32, ptr addrspace(SPACE) %p",
            f"@table = internal addrspace(SPACE) constant [{n} x i32] [{elements}]")


def pointers(n: int) -> Shape:
    links = each(n, lambda i: f"""%c{i} = icmp slt i32 %x{i}, 0
%q{i} = getelementptr i32, ptr %p{i}, i32 {-1 if i % 2 else 1}
%p{i + 1} = select i1 %c{i}, ptr %q{i}, ptr %p0
store i32 %x{i}, ptr %p0
%x{i + 1} = load i32, ptr %p{i + 1}""")
    return f"%p0 = alloca [4 x i32]\n{links}\n%result = add i32 %x{n}, 1", ""


# Each shape with its smaller size.
SHAPES: dict[str, tuple[Callable[[int], Shape], int]] = {
    shape.__name__: (shape, count) for shape, count in (
        (straight, 50_000), (functions, 2000), (branches, 5000), (nest, 50), (switch, 1500), (table, 20_000),
        (pointers, 5000))}


def module(target: str, shape: str, size: int) -> str:
    body, others = SHAPES[shape][0](size)
    text = f"{TARGETS[target]}\ndefine internal i32 @shape(i32 %x0) {{\n{body}\nret i32 %result\n}}\n{others}\n"
    return text.replace("SPACE", "2" if target == "kernel" else "10")
