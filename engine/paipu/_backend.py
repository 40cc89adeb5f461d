"""Chooses between the compiled modules and their sources, before any of them is imported."""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from importlib.util import find_spec
from types import ModuleType
from typing import Literal


class _SourceFinder:
    """Finds paipu's `.py` files where Python would prefer the extension beside them."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if path is None or not name.startswith("paipu."):
            return None
        return FileFinder(path[0], (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name)


def _choose() -> Literal["compiled", "pure"]:
    if os.environ.get("PAIPU_PURE", "") not in ("", "0"):
        sys.meta_path.insert(0, _SourceFinder)
    kernel = find_spec("paipu._ext.core.chance")
    return "pure" if kernel is None or isinstance(kernel.loader, SourceFileLoader) else "compiled"


BACKEND = _choose()
