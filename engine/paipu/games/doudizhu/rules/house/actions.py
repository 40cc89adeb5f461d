"""What a seat may also ask to do under house rules."""

from paipu.core.model.events import Action


class Call(Action, frozen=True):
    def __str__(self) -> str:
        return "call"


class Rob(Action, frozen=True):
    def __str__(self) -> str:
        return "rob"


class Double(Action, frozen=True):
    factor: int = 2

    def __str__(self) -> str:
        return "double" if self.factor == 2 else f"double {self.factor}"


class Show(Action, frozen=True):
    def __str__(self) -> str:
        return "show"


CALL, ROB, SHOW = Call(), Rob(), Show()
DOUBLES = (Double(2), Double(4))
HOUSE_ACTIONS = (CALL, ROB, *DOUBLES, SHOW)
