# Builds every kernel (*.cl) and compute shader (*.hlsl) in this folder into build/NAME.spv, with its reflection in
# build/NAME.json. To use other tools: make CLANG=clang SPIRULA=spirula

CLANG = clang-22
SPIRULA = ../../bin/spirula

all: $(patsubst %,build/%.spv,$(basename $(wildcard *.cl *.hlsl)))

build/%.bc: %.cl | build
	"$(CLANG)" --target=spirv64 -cl-std=CL1.2 -O2 -emit-llvm -c $< -o $@

# Several packages of clang lack hlsl.h. If yours has it, drop -nostdinc to get float4, dot and the rest.
build/%.ll: %.hlsl | build
	"$(CLANG)" --target=spirv-unknown-vulkan1.3-compute -nostdinc -O2 -emit-llvm -S $< -o $@

build/%.spv: build/%.bc
	"$(SPIRULA)" $< -o $@ --reflect build/$*.json

build/%.spv: build/%.ll
	"$(SPIRULA)" $< -o $@ --reflect build/$*.json

build:
	mkdir build

clean:
	rm -rf build

.PHONY: all clean
.SECONDARY:
