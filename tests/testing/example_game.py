"""The example game's module, loaded from where it lies without being installed."""

import importlib.util
import sys

from tests.support import ROOT

FOLDER = ROOT / "examples" / "liars_dice"

_spec = importlib.util.spec_from_file_location("liars_dice", FOLDER / "liars_dice.py")
dice = sys.modules["liars_dice"] = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(dice)
