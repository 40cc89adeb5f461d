"""Tuples with a place for each of four seats, in which an immutable state keeps what each has."""

from typing import Any


def with_seat(by_seat: tuple[Any, ...], seat: int, value: Any) -> tuple[Any, ...]:
    """A copy that has `value` in the place of `seat`."""
    return (
        value if seat == 0 else by_seat[0],
        value if seat == 1 else by_seat[1],
        value if seat == 2 else by_seat[2],
        value if seat == 3 else by_seat[3],
    )
