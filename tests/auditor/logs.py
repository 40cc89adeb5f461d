"""Logs for the operator's tests: games with people, and dealers who cheat."""

import itertools
import random
from hashlib import sha256

import paipu
from paipu.core.loading.registry import installed
from paipu.games.doudizhu.game import DouDizhu
from paipu.games.doudizhu.rules.events import Dealt
from paipu.pieces.cards.card import DECK, Card
from tests.support import play_on

GAMES = ("doudizhu", "mahjong", "duel")
NAMES = ("Ann", "Bo", "Cy", "Di")
MARCH = 1_740_787_200  # 2025-03-01, UTC
DAY = 86_400


def with_receipts(game, **terms):
    """A game in which everyone brings a nonce, and what seat 0 keeps of it."""
    table = paipu.Table.open(game, **terms)
    for name in NAMES[: table.seats]:
        table.sit(name, nonce_hash=sha256(name.encode()).digest())
    receipts = [table.receipt(0)]
    for seat in range(table.seats):
        table.reveal(seat, NAMES[seat])
    while not table.over:
        receipts.append(table.receipt(0))
        play_on(table, len(receipts), most=7)
    kept = {"seat": 0, "nonce": b"Ann".hex(), "receipts": [*receipts, table.receipt(0)]}
    return table.record(), kept


def played(seed, players=NAMES[:3], day=None):
    clock = None if day is None else itertools.count(MARCH + day * DAY).__next__
    return play_on(paipu.Table("doudizhu", players=players, seed=seed, clock=clock)).record()


def rewrite(path, records):
    path.unlink(missing_ok=True)
    paipu.write(path, records)
    return path


def found(report):
    return [(finding.code, finding.number) for finding in report.findings]


def _dealt(deck, first):
    piles = [tuple(sorted(deck[at : at + 17], reverse=True)) for at in (0, 17, 34, 51)]
    return (Dealt(tuple(piles[:3]), piles[3], first),)


class SwapsWithAnyPlace(DouDizhu):
    """The classic mistake: each card is swapped with any card, not with one still unplaced."""

    def start(self, rules, setup, chance, options=()):
        deck = list(DECK)
        for place in range(54):
            other = chance.below(54)
            deck[place], deck[other] = deck[other], deck[place]
        return _dealt(deck, chance.below(3))


class SlipsAJoker(DouDizhu):
    """In `percent` of games, seat 1 gets the big joker for a card of its own, if it lacks it."""

    percent = 2

    def start(self, rules, setup, chance, options=()):
        deck = chance.shuffle(DECK)
        if chance.below(100) < self.percent and Card.R not in deck[17:34]:
            deck[deck.index(Card.R)], deck[17] = deck[17], Card.R
        return _dealt(deck, chance.below(3))


class FavoursTheFirstSeat(DouDizhu):
    def start(self, rules, setup, chance, options=()):
        return _dealt(chance.shuffle(DECK), chance.below(4) % 3)


class StacksBombs(DouDizhu):
    """Leaves one rank unshuffled, wherever it falls, which no card's position betrays."""

    def start(self, rules, setup, chance, options=()):
        rank, seat = chance.below(13), chance.below(3)
        deck = chance.shuffle([card for card in DECK if card // 4 != rank])
        deck[17 * seat : 17 * seat] = DECK[4 * rank : 4 * rank + 4]
        return _dealt(deck, chance.below(3))


def dealt_by(dealer, log, games, seed=1):
    with installed(dealer):
        paipu.simulate("doudizhu", games=games, seed=seed, log=log)
    return log


def quitter_games(count):
    """Bo aborts whenever he has no joker or two; Cy aborts now and then, whatever he holds."""
    whim = random.Random(1).random
    for seed in range(count):
        table = paipu.Table("doudizhu", players=NAMES[:3], seed=seed)
        deal = next(event for event in table.events if isinstance(event, Dealt))
        if max(deal.hands[1]) < Card.D2:
            table.abort("lost connection", 1)
        elif whim() < 0.1:
            table.abort("dinner", 2)
        yield play_on(table).record()
