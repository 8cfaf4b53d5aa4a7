"""The programs that the benchmarks compile, and the peer that Debian lacks. Each is fetched once, by package name."""
from __future__ import annotations

import os
import re
import subprocess
import tempfile
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "spirula/bench"
DARKTABLE = "usr/share/darktable/kernels"
HASHCAT = "usr/share/hashcat/OpenCL"
# What hashcat itself defines when it builds a kernel.
HASHCAT_DEFINES = [
    "KERNEL_STATIC", "XM2S(x)=#x", "M2S(x)=XM2S(x)", "LOCAL_MEM_TYPE=1", "VENDOR_ID=2147483648", "CUDA_ARCH=0",
    "VECT_SIZE=1", "DEVICE_TYPE=4", "DGST_R0=0", "DGST_R1=3", "DGST_R2=2", "DGST_R3=1", "DGST_ELEM=4", "KERN_TYPE=0",
    "ATTACK_EXEC=11", "ATTACK_KERN=3", "ATTACK_MODE=3", "FIXED_LOCAL_SIZE=8"]


def translator() -> Path:
    return _installed("llvm-spirv", "llvm-spirv-19") / "bin/llvm-spirv-19"


def vulkan_tools() -> Path:
    return _installed("vulkan", "glslang", "mesa-lavapipe=26.2", "libvulkan-loader")


def _installed(name: str, *packages: str) -> Path:
    prefix = CACHE / name
    if not prefix.exists():
        subprocess.run(["micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", *packages], check=True)
    return prefix


def translates(bitcode: Path, output: Path) -> bool:
    """Run llvm-spirv, which refuses some of the programs."""
    return subprocess.run([translator(), bitcode, "-o", output], capture_output=True, check=False).returncode == 0


def by_size() -> dict[str, Path]:
    kernels, hashcat = _unpacked("darktable") / DARKTABLE, _unpacked("hashcat-data") / HASHCAT
    return {"small": _bitcode(kernels / "blurs.cl"),
            "medium": _bitcode(kernels / "basic.cl"),
            "large": _bitcode(hashcat / "m22000-pure.cl", *HASHCAT_DEFINES, f"INCLUDE_PATH={hashcat}")}


def darktable() -> list[Path]:
    return [_bitcode(source) for source in sorted((_unpacked("darktable") / DARKTABLE).glob("*.cl"))]


def instruction_count(bitcode: Path) -> int:
    text = subprocess.run(["llvm-dis-22", bitcode, "-o", "-"], capture_output=True, text=True, check=True).stdout
    return len(re.findall(r"^  [%a-z]", text, re.MULTILINE))


def _unpacked(package: str) -> Path:
    folder = CACHE / package
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            subprocess.run(["apt-get", "download", "-qq", package], cwd=scratch, check=True)
            subprocess.run(["dpkg", "-x", *Path(scratch).glob("*.deb"), folder], check=True)
    return folder


def _bitcode(source: Path, *defines: str) -> Path:
    """LLVM 19's bitcode, which all three compilers read."""
    bitcode = CACHE / f"{source.stem}.bc"
    if not bitcode.exists():
        subprocess.run(["clang-19", "--target=spir64", "-cl-std=CL1.2", "-O1", "-w", f"-I{source.parent}",
                        *(f"-D{define}" for define in defines), "-c", "-emit-llvm", source, "-o", bitcode], check=True)
    return bitcode
