#!/usr/bin/env python3
"""Compile a file of LLVM IR with libspirula, and list its entry points: compile.py INPUT OUTPUT [FLAGS]"""

import ctypes
import json
import sys
from ctypes import POINTER, c_bool, c_char_p, c_int, c_size_t, c_uint, c_uint32, c_void_p
from pathlib import Path

SUCCESS = 0
OUTPUT_REFLECTION = 2


class Diagnostic(ctypes.Structure):
    """The first members of spirula_diagnostic."""

    _fields_ = (
        ("severity", c_int),
        ("line", c_uint32),
        ("column", c_uint32),
        ("file", c_char_p),
        ("context", c_char_p),
        ("message", c_char_p),
        ("text", c_char_p),
    )


class CompileError(Exception):
    """An input or a flag was refused, or memory ran out."""


def load() -> ctypes.CDLL:
    library = ctypes.CDLL("libspirula.so.0")
    for name, result, *parameters in (
        ("compiler_create", c_void_p, c_size_t),
        ("compiler_release", None, c_void_p),
        ("options_create", c_void_p),
        ("options_add_flags", c_bool, c_void_p, c_char_p),
        ("options_set_outputs", None, c_void_p, c_uint),
        ("options_release", None, c_void_p),
        ("compile", c_void_p, c_void_p, c_char_p, c_size_t, c_char_p, c_void_p),
        ("result_status", c_int, c_void_p),
        ("result_words", c_void_p, c_void_p),
        ("result_word_count", c_size_t, c_void_p),
        ("result_reflection", c_char_p, c_void_p),
        ("result_diagnostic_count", c_size_t, c_void_p),
        ("result_diagnostic", POINTER(Diagnostic), c_void_p, c_size_t),
        ("result_release", None, c_void_p),
    ):
        function = getattr(library, "spirula_" + name)
        function.restype, function.argtypes = result, parameters
    return library


def compile_ir(library: ctypes.CDLL, compiler: int, name: str, ir: bytes, flags: str) -> tuple[bytes, dict]:
    """Return the module and its reflection, after printing any warnings."""
    options = library.spirula_options_create()
    result = None
    try:
        if options and library.spirula_options_add_flags(options, flags.encode()):
            library.spirula_options_set_outputs(options, OUTPUT_REFLECTION)
            result = library.spirula_compile(compiler, ir, len(ir), name.encode(), options)
        count = library.spirula_result_diagnostic_count(result)
        texts = [library.spirula_result_diagnostic(result, i).contents.text.decode() for i in range(count)]
        if library.spirula_result_status(result) != SUCCESS:
            raise CompileError("\n".join(texts) or "out of memory")
        for warning in texts:
            print(warning, file=sys.stderr)
        module = ctypes.string_at(library.spirula_result_words(result), 4 * library.spirula_result_word_count(result))
        return module, json.loads(library.spirula_result_reflection(result))
    finally:
        library.spirula_result_release(result)
        library.spirula_options_release(options)


def main(source: str, output: str, flags: str = "") -> None:
    library = load()
    compiler = library.spirula_compiler_create(0)
    if not compiler:
        sys.exit("out of memory")
    try:
        module, reflection = compile_ir(library, compiler, source, Path(source).read_bytes(), flags)
        Path(output).write_bytes(module)
    except (CompileError, OSError) as error:
        sys.exit(str(error))
    finally:
        library.spirula_compiler_release(compiler)
    for entry in reflection["entryPoints"]:
        print(entry["stage"], entry["name"])


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(*sys.argv[1:])
