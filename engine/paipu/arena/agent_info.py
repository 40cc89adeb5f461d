"""An agent's `info`: an ordinary dict to all but the trainers that cannot store it."""

import sys
from typing import Any

_FIXED_SHAPE_TRAINERS = ("tianshou", "torchrl")


class AgentInfo(dict[str, Any]):
    """Tianshou and TorchRL put each of `items()` in an array of fixed shape, so crash on `legal`.

    Neither can be told to skip a key. `json.dumps` and users' loops call the same method and need
    the key, so the caller is the only thing that tells them apart.
    """

    __slots__ = ()

    def items(self) -> Any:
        caller: str = sys._getframe(1).f_globals.get("__name__", "")
        if caller.partition(".")[0] in _FIXED_SHAPE_TRAINERS:
            return {key: self[key] for key in self if key != "legal"}.items()
        return super().items()

    def copy(self) -> "AgentInfo":
        return AgentInfo(self)
