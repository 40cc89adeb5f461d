"""The example game's module, loaded from where it lies without being installed."""

import importlib.util
import sys

from tests.support import ROOT

FOLDER = ROOT / "examples" / "liars_dice"
SOURCE = FOLDER / "liars_dice" / "__init__.py"

_spec = importlib.util.spec_from_file_location("liars_dice", SOURCE)
dice = sys.modules["liars_dice"] = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(dice)
