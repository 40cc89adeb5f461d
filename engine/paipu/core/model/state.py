"""The base of a compiled game's state: equality, hashing and `repr` from its `__slots__`."""


class BaseState:
    """Reducers set fields only on a clone, or on a state that no caller has seen."""

    __slots__ = ()  # type: tuple[str, ...]

    def _values(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self.__slots__])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BaseState) or type(other) is not type(self):
            return NotImplemented
        return self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        fields = ", ".join([f"{name}={getattr(self, name)!r}" for name in self.__slots__])
        return f"{type(self).__name__}({fields})"
