"""The fields of events, actions and cards that every move reads: `CARD.of(e)` is `e.card`."""

from paipu._ext.core.field import Field
from paipu.games.duel.rules.actions import Attack, Discard, Power, Summon
from paipu.games.duel.rules.cards import Card
from paipu.games.duel.rules.events import STORED

_KINDS = (*STORED, Attack, Discard, Power, Summon, Card)

ATTACK = Field(_KINDS, "attack")
CARD = Field(_KINDS, "card")
COST = Field(_KINDS, "cost")
CRYSTALS = Field(_KINDS, "crystals")
HEALTH = Field(_KINDS, "health")
KEYWORDS_OF = Field(_KINDS, "keywords")
PLACE = Field(_KINDS, "place")
SEAT = Field(_KINDS, "seat")
SLOT = Field(_KINDS, "slot")
TARGET = Field(_KINDS, "target")
