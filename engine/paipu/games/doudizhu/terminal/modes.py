"""The ways to play that players know by name, each a set of rule options."""

from typing import Any

from paipu._errors import PaipuError
from paipu._words import quoted

_HAPPY = {"landlord": "rob", "doubling": True, "showing": True}
MODES: dict[str, dict[str, Any]] = {"classic": {}, "happy": _HAPPY, "wild": _HAPPY | {"wild": True}}
_CHINESE = {"经典": "classic", "欢乐": "happy", "癞子": "wild"}


def rules_of(mode: str) -> dict[str, Any]:
    name = _CHINESE.get(mode, mode.strip().lower())
    if name not in MODES:
        raise PaipuError(f"--mode cannot be {quoted(mode)}; it is one of {', '.join(MODES)}")
    return MODES[name]
