"""What a game of many hands tells statistics about how each seat played."""

from collections.abc import Mapping, Sequence

import msgspec


class Tally(msgspec.Struct, frozen=True):
    """`counts` names things that a seat may do, and has by seat the hands in which it did each."""

    hands: int  # that were played to their end
    counts: Mapping[str, Sequence[int]]
    places: Sequence[int] | None  # by seat, from 1; `None` unless the match is whole
