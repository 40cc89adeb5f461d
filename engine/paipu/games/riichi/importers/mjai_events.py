"""The events of mjai, with the keys that are read. Programs add others, such as a bot's odds."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from paipu.games.riichi.importers.matches import OwnMatch
from paipu.games.riichi.rules.options import Amount, Count, Points, Seat

Wind = Literal["E", "S", "W", "N"]
Tiles = Annotated[list[str], Meta(max_length=14)]

# By `DrawKind`: the protocol's own word, and then riichienv's.
DRAW_REASONS = {
    "exhausted": ("fanpai", "exhaustive_draw"),
    "nagashi_mangan": ("nagashimangan",),
    "nine_terminals": ("kyushukyuhai", "kyushu_kyuhai"),
    "four_winds": ("sufonrenta", "sufuurenta"),
    "four_riichi": ("suchareach", "suucha_riichi"),
    "four_kans": ("sukaikan", "suukansansen"),
    "three_rons": ("sanchaho",),
}


class Event(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    pass


class StartGame(Event, frozen=True, tag="start_game"):
    names: list[str] | None = None
    kyoku_first: Literal[0, 4] | None = None  # mjai-reviewer's: 4 for an East match
    aka_flag: bool | None = None
    paipu_match: OwnMatch | None = None


class StartKyoku(Event, frozen=True, tag="start_kyoku"):
    bakaze: Wind
    dora_marker: str
    kyoku: Annotated[int, Meta(ge=1, le=4)]
    honba: Count
    oya: Seat
    tehais: Annotated[list[Tiles], Meta(min_length=3, max_length=4)]
    kyotaku: Count | None = None
    scores: Annotated[list[Amount], Meta(min_length=3, max_length=4)] | None = None


class Tsumo(Event, frozen=True, tag="tsumo"):
    actor: Seat
    pai: str


class Dahai(Event, frozen=True, tag="dahai"):
    actor: Seat
    pai: str
    tsumogiri: bool | None = None


class Call(Event, frozen=True):
    actor: Seat
    target: Seat
    pai: str
    consumed: Tiles


class Chi(Call, frozen=True, tag="chi"):
    pass


class Pon(Call, frozen=True, tag="pon"):
    pass


class Daiminkan(Call, frozen=True, tag="daiminkan"):
    pass


class Kakan(Event, frozen=True, tag="kakan"):
    actor: Seat
    pai: str
    consumed: Tiles


class Ankan(Event, frozen=True, tag="ankan"):
    actor: Seat
    consumed: Annotated[list[str], Meta(min_length=4, max_length=4)]


class Dora(Event, frozen=True, tag="dora"):
    dora_marker: str


class Reach(Event, frozen=True, tag="reach"):
    actor: Seat


class ReachAccepted(Event, frozen=True, tag="reach_accepted"):
    actor: Seat
    scores: Points | None = None


class Hora(Event, frozen=True, tag="hora"):
    actor: Seat
    target: Seat
    pai: str | None = None
    deltas: Points | None = None
    scores: Points | None = None
    ura_markers: Tiles | None = None
    uradora_markers: Tiles | None = None  # the same, in the first programs' spelling
    fu: Count | None = None
    fan: Count | None = None
    hora_points: Amount | None = None


class Ryukyoku(Event, frozen=True, tag="ryukyoku"):
    reason: str | None = None
    deltas: Points | None = None
    scores: Points | None = None


class EndKyoku(Event, frozen=True, tag="end_kyoku"):
    pass


class EndGame(Event, frozen=True, tag="end_game"):
    scores: Points | None = None


class Unknown(msgspec.Struct, frozen=True, gc=False):
    type: str


ANY_EVENT: Any = (
    StartGame
    | StartKyoku
    | Tsumo
    | Dahai
    | Chi
    | Pon
    | Daiminkan
    | Kakan
    | Ankan
    | Dora
    | Reach
    | ReachAccepted
    | Hora
    | Ryukyoku
    | EndKyoku
    | EndGame
)
