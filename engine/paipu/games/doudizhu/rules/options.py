"""The sizes of the game, its rule options, and the setup that arranges a deal."""

from typing import Annotated, Literal

from msgspec import Meta

from paipu._ext.doudizhu.kinds import BOTZONE, STANDARD
from paipu.core.model.added_fields import Added
from paipu.core.model.events import Settings

HAND_SIZE, KITTY_SIZE, HIGHEST_BID = 17, 3, 3

Seat = Annotated[int, Meta(ge=0, le=2, extra={"seat": True})]
Hand = str | None
Cap = Annotated[int, Meta(ge=1, le=10**15)]
VARIANTS = {"standard": STANDARD, "botzone": BOTZONE}


class Rules(Settings, frozen=True):
    landlord: Literal["bid", "random", "rob"] = "bid"
    deal: Literal["blocks", "round_robin"] = "blocks"
    variant: Literal["standard", "botzone"] = "standard"
    # A title is another name for the key, in records that people type.
    doubling: Added[Annotated[bool, Meta(title="加倍")]] = False
    showing: Added[Annotated[bool, Meta(title="明牌")]] = False
    wild: Added[Annotated[bool, Meta(title="癞子")]] = False
    cap: Added[Annotated[Cap | None, Meta(title="封顶")]] = None
    counter: Added[Annotated[bool, Meta(title="记牌器")]] = True  # whether screens count the cards


class Arrangement(Settings, frozen=True):
    hands: Annotated[tuple[Hand, Hand, Hand], Meta(title="手牌")] = (None, None, None)
    kitty: Annotated[str | None, Meta(title="底牌")] = None
    first: Annotated[Seat | None, Meta(title="先叫")] = None


class Setup(Arrangement, frozen=True):
    redeals: Annotated[tuple[Arrangement, ...], Meta(max_length=100)] = ()  # if all should pass
    wild_rank: Added[Annotated[str | None, Meta(title="癞子牌")]] = None
