"""How long `search` keeps a person waiting at its usual effort, in games between `rule` bots."""

import statistics
import time
from itertools import islice

import pytest

import paipu

CHOICES = 20


def waits(name):
    for seed in range(10**6):
        table, rule = paipu.Table(name, seed=seed), paipu.bot(name, "rule")
        while not table.over:
            seat = table.to_act[0]
            view, legal = table.view(seat), table.legal(seat)
            if len(legal) > 1 and len(table.events) % 3 == 0:
                bot = paipu.bot(name, "search", seed)
                for event in table.events_for(seat):
                    bot.observe(event)
                began = time.process_time()
                bot.choose(view, legal)
                yield time.process_time() - began
            table.act(seat, rule.choose(view, legal))


@pytest.mark.parametrize("name", ["doudizhu", "mahjong", "duel"])
def test_search_answers_within_about_half_a_second(name):
    seconds = sorted(islice(waits(name), CHOICES))
    print(f"\n{name}: median {statistics.median(seconds):.2f} s, longest {seconds[-1]:.2f} s")
    assert seconds[-CHOICES // 10 - 1] <= 0.5
