"""Builds the kernels in ext/ and every module that has a sidecar .pxd: all of them, or none."""

import gc
import os
import sys
import sysconfig
import tempfile
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

ENGINE = Path("engine")
TWINS = ENGINE / "paipu" / "_ext"
# Debug data triples the size of the build. CFLAGS in the environment replaces these.
FLAGS = ["-O2", "-g0"]
if sys.platform == "linux":
    # Optimising the code that runs once, at import, would take a quarter of the compiler's time.
    FLAGS += ["-fno-plt", '-DCYTHON_SMALL_CODE=__attribute__((cold, optimize("O0")))']
# Cython's own support code, compiled once instead of into every module. It has no source here.
RUNTIME = Extension("paipu._ext._cython_runtime", ["_cython_runtime.c"], include_dirs=["ext"])


def extensions() -> list[Extension]:
    found = []
    for sidecar in sorted(ENGINE.rglob("*.pxd")):
        name = ".".join(sidecar.relative_to(ENGINE).with_suffix("").parts)
        source = sidecar.with_suffix(".py")
        if sidecar.is_relative_to(TWINS):
            source = "ext" / sidecar.relative_to(TWINS).with_suffix(".pyx")
            # Cython looks for a module's own .pxd only beside it, so misses an edit to this one.
            if sidecar.stat().st_mtime > source.stat().st_mtime:
                source.touch()
        found.append(Extension(name, [source.as_posix()], include_dirs=["ext"]))
    return [RUNTIME, *found]


def read_slots_directly(translated: Path) -> None:
    """Sends Cython's attribute look-ups to `ext/slots.h`. Any that it words otherwise stay slow."""
    head = b"static CYTHON_INLINE PyObject* __Pyx_PyObject_GetAttrStr("
    head += b"PyObject* obj, PyObject* attr_name) {"
    call = b"tp->tp_getattro(obj, attr_name)"
    before, found, after = translated.read_bytes().partition(head)
    if found and call in after[:200]:
        after = after.replace(call, b"read_attribute(obj, attr_name)", 1)
        translated.write_bytes(before + b'#include "slots.h"\n' + head + after)


class BuildAllOrNothing(build_ext):
    """Compiled rules cimport their kernels, so a partial build could not be imported."""

    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()

    def build_extensions(self) -> None:
        self.demand_a_compiler()
        gc.set_threshold(100_000)  # Cython makes many objects, and little garbage
        translated = cythonize(
            self.extensions,
            build_dir="build/cython",
            include_path=[str(ENGINE)],
            # Without nonecheck, None passed as a state would be read as if it were one.
            compiler_directives={
                "language_level": 3,
                "annotation_typing": False,
                "nonecheck": True,
                "emit_code_comments": False,
            },
            shared_utility_qualified_name=RUNTIME.name,
            # For CI, which builds the same sources three times. It misses edits to a kernel's .pxd.
            cache=os.environ.get("PAIPU_CYTHON_CACHE", False),
            nthreads=self.parallel if sys.platform == "linux" else 0,
            quiet=True,
        )
        by_name = {extension.name: extension for extension in translated}
        for extension in self.extensions:
            extension.sources = by_name[extension.name].sources
            extension.depends = [*by_name[extension.name].depends, "ext/slots.h"]
            if not sysconfig.get_config_var("Py_GIL_DISABLED"):  # its table has no lock
                read_slots_directly(Path(extension.sources[0]))
            if self.compiler.compiler_type == "unix" and "CFLAGS" not in os.environ:
                extension.extra_compile_args = FLAGS
        super().build_extensions()

    def demand_a_compiler(self) -> None:
        """Fails at once where it would otherwise fail after a minute of translating to C."""
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("#include <Python.h>\n")
            self.compiler.compile([str(probe)], output_dir=folder)

    def run(self) -> None:
        inplace = self.inplace
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            if os.environ.get("PAIPU_REQUIRE_COMPILED") == "1":
                raise
            print(f"paipu: installing as pure Python, since: {error}", file=sys.stderr)
            for self.inplace in {False, inplace}:
                for extension in self.extensions:
                    Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.inplace = inplace
            self.extensions = self.distribution.ext_modules = []


# Cython's worker processes import this file again wherever they are not forked, as on Python 3.14.
if __name__ == "__main__":
    skipped = os.environ.get("PAIPU_SKIP_COMPILE") == "1"
    setup(ext_modules=[] if skipped else extensions(), cmdclass={"build_ext": BuildAllOrNothing})
