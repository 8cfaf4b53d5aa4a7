"""Times the OpenCL C kernels of bench/kernels on Vulkan, each beside the same in GLSL."""
from __future__ import annotations

import array
import json
import math
import os
import random
import struct
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

import vulkan

SOURCES = Path(__file__).resolve().parent / "kernels"
FLOATS = 1 << 22
COMPARED = 4096
# The architecture, the compiler's flags, and the GLSL that passes buffers in the same way.
ROUTES = {"spirv32": ("spirv32", [], "GLSL"), "spirv64": ("spirv64", [], "GLSL"),
          "addresses": ("spirv64", ["--physical-storage-buffers"], "GLSL with addresses")}
PEERS = {"GLSL": [], "GLSL with addresses": ["-DADDRESSES"]}


class Range(NamedTuple):
    """Each kernel takes a buffer to write, one to read, and `n`."""

    n: int
    size: tuple[int, int, int]
    group: tuple[int, int, int]

    @property
    def groups(self) -> list[int]:
        return [whole // part for whole, part in zip(self.size, self.group, strict=True)]


KERNELS = {"saxpy": Range(FLOATS // 4, (FLOATS // 4, 1, 1), (64, 1, 1)),
           "reduction": Range(FLOATS, (1 << 16, 1, 1), (64, 1, 1)),
           "product": Range(256, (256, 256, 1), (16, 16, 1)),
           "convolution": Range(512, (512, 512, 1), (16, 16, 1)),
           "bodies": Range(4096, (4096, 1, 1), (64, 1, 1))}


def supplied(kernel: dict[str, Any], launch: Range, buffers: list[vulkan.Buffer]) -> tuple[bytes, dict[int, int]]:
    """Return the push constants and the specialization constants that a kernel's reflection asks for."""
    implicit = {"work_group_size": launch.group, "global_size": launch.size, "region_offset": (0, 0, 0),
                "region_group_offset": (0, 0, 0)}
    pushed, constants = bytearray(128), {}
    for item in kernel["implicitArguments"]:
        place = item["placement"]
        if place["kind"] == "push_constants":
            struct.pack_into("3I", pushed, place["offset"], *implicit[item["kind"]])
        else:
            constants.update(zip(place["specializationIds"], implicit[item["kind"]], strict=True))
    for argument, value in zip(kernel["arguments"], [*(buffer.address for buffer in buffers), launch.n], strict=True):
        place = argument["placement"]
        pushed[place["offset"]:place["offset"] + place["size"]] = value.to_bytes(8, "little")[:place["size"]]
    return bytes(pushed), constants


def compare(compiler: Path, tools: Path, runs: int, scratch: Path) -> None:
    os.environ.setdefault("VK_DRIVER_FILES", str(tools / "share/vulkan/icd.d"))
    device = vulkan.Device(tools / "lib/libvulkan.so.1")
    buffers = [device.buffer(4 * FLOATS), device.buffer(4 * FLOATS)]
    buffers[1].contents[:] = array.array("f", (random.random() for _ in range(FLOATS))).tobytes()
    bitcode, module, reflection = scratch / "kernel.bc", scratch / "kernel.spv", scratch / "kernel.json"
    for name, launch in KERNELS.items():
        commands = {}
        for peer, flags in PEERS.items():
            subprocess.run([tools / "bin/glslang", "--quiet", "--target-env", "vulkan1.3", *flags, SOURCES / f"{name}.comp",
                            "-o", module], check=True)
            pushed = struct.pack("iQQ", launch.n, *(buffer.address for buffer in buffers))
            commands[peer] = device.record(module.read_bytes(), "main", buffers, pushed, {}, launch.groups)
        for route, (architecture, flags, _) in ROUTES.items():
            subprocess.run(["clang-22", f"--target={architecture}", "-O2", "-emit-llvm", "-c", SOURCES / f"{name}.cl",
                            "-o", bitcode], check=True)
            subprocess.run([compiler, f"-mtriple={architecture}-unknown-vulkan1.3", *flags, bitcode, "-o", module,
                            "--reflect", reflection], check=True)
            pushed, constants = supplied(json.loads(reflection.read_text())["entryPoints"][0], launch, buffers)
            commands[route] = device.record(module.read_bytes(), "run", buffers, pushed, constants, launch.groups)
        check_results(name, device, commands, buffers[0])
        rounds = [[device.run(each) for each in commands.values()] for _ in range(runs)]
        best = dict(zip(commands, map(min, zip(*rounds, strict=True)), strict=True))
        figures = [*(f"{peer} {1000 * best[peer]:.1f} ms" for peer in PEERS),
                   *(f"{route} {best[route] / best[peer]:.2f}" for route, (_, _, peer) in ROUTES.items())]
        print(f"{name}: {'; '.join(figures)}", flush=True)


def check_results(name: str, device: vulkan.Device, commands: dict[str, int], output: vulkan.Buffer) -> None:
    results = {}
    for route, each in commands.items():
        output.contents[:] = bytes(len(output.contents))
        device.run(each)
        results[route] = output.contents.cast("f")[:COMPARED].tolist()
        pairs = zip(results[route], results["GLSL"], strict=True)
        if not any(results[route]) or not all(math.isclose(a, b, rel_tol=1e-3, abs_tol=1e-2) for a, b in pairs):
            sys.exit(f"{name}: {route} computes other values than GLSL")
