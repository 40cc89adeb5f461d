"""How long `search` keeps a person waiting at its usual effort, in games between `rule` bots."""

import statistics
import time
from itertools import islice

import pytest

import paipu
from benchmarks.blind_search import BlindSearch
from benchmarks.test_strength import HOUSE_RULES
from paipu.games.doudizhu.bots.search_bot import SearchBot

CHOICES = 20


def waits(name, rules=None, maker=None):
    for seed in range(10**6):
        table, rule = paipu.Table(name, seed=seed, rules=rules), paipu.bot(name, "rule")
        while not table.over:
            seat = table.to_act[0]
            view, legal = table.view(seat), table.legal(seat)
            if len(legal) > 1 and len(table.events) % 3 == 0:
                bot = maker(seed) if maker else paipu.bot(name, "search", seed)
                for event in table.events_for(seat):
                    bot.observe(event)
                began = time.process_time()
                bot.choose(view, legal)
                yield time.process_time() - began
            table.act(seat, rule.choose(view, legal))


@pytest.mark.parametrize(
    ("name", "rules"),
    [("doudizhu", None), ("doudizhu", HOUSE_RULES), ("mahjong", None), ("duel", None)],
)
def test_search_answers_within_about_half_a_second(name, rules):
    seconds = sorted(islice(waits(name, rules), CHOICES))
    label = f"{name}, house rules" if rules else name
    print(f"\n{label}: median {statistics.median(seconds):.2f} s, longest {seconds[-1]:.2f} s")
    assert seconds[-CHOICES // 10 - 1] <= 0.5


def test_search_answers_about_as_quickly_with_clues_as_with_blind_guesses():
    with_clues, blind = [
        statistics.mean(islice(waits("doudizhu", maker=maker), 2 * CHOICES))
        for maker in (None, lambda seed: BlindSearch(seed, SearchBot.usual_effort))
    ]
    print(f"\ndoudizhu: mean {with_clues:.3f} s with clues, {blind:.3f} s blind")
    assert with_clues <= 1.5 * blind
