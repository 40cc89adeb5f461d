"""riichienv as a black box: it plays matches, and steps through mjai."""

import json
import random

import riichienv
from riichienv import ActionType

MODES = {"south": "4p-red-half", "east": "4p-red-east"}
DISCARD = int(ActionType.DISCARD)
WINS = (ActionType.RON, ActionType.TSUMO)
KANS = (ActionType.ANKAN, ActionType.KAKAN, ActionType.DAIMINKAN)


def played_match(seed, length):
    """Its mjai and final points. The players make for a win, and try everything on the way."""
    rng = random.Random(seed)
    rule = riichienv.GameRule.default_tenhou()
    env = riichienv.RiichiEnv(game_mode=MODES[length], seed=seed, rule=rule)
    seen = env.reset()
    while not env.done():
        seen = env.step({seat: _choice(seen[seat], rng) for seat in sorted(seen)})
    return "".join(json.dumps(event) + "\n" for event in env.mjai_log), tuple(env.scores())


def stepped_through(text, folder):
    """Each hand as riichienv replays it: the points before and after, and every decision."""
    path = folder / "match.jsonl"
    path.write_text(text, "utf-8")
    hands = riichienv.MjaiReplay.from_jsonl(str(path), rule="tenhou").take_kyokus()
    return [(tuple(hand.scores), tuple(hand.end_scores), _decisions(hand)) for hand in hands]


def _decisions(hand):
    """Without the copy of a tile, which riichienv makes up."""
    return [
        (seat, int(action.action_type), action.tile and action.tile // 4)
        for seat, _, action in hand.steps()
    ]


def _choice(seen, rng):
    by_type = {}
    for action in seen.legal_actions():
        by_type.setdefault(int(action.action_type), []).append(action)
    for kinds, share in (
        (WINS, 0.97),
        ((ActionType.RIICHI,), 0.8),
        ((*KANS, ActionType.KYUSHU_KYUHAI), 0.6),
        ((ActionType.PON, ActionType.CHI), 0.1),
    ):
        actions = [action for kind in kinds for action in by_type.get(int(kind), ())]
        if actions and rng.random() < share:
            return rng.choice(actions)
    discards = by_type.get(DISCARD)
    if discards is None:
        return by_type.get(int(ActionType.PASS), seen.legal_actions())[0]
    hand = seen.hand
    kinds = [tile // 4 for tile in hand]

    def cost(discard):
        kind = discard.tile // 4
        near = [k for k in kinds if k == kind or (kind < 27 and k // 9 == kind // 9)]
        links = sum(max(0, 3 - abs(k - kind)) for k in near)
        rest = [tile for tile in hand if tile != discard.tile]
        return riichienv.calculate_shanten(rest), links, rng.random()

    return min(discards, key=cost)
