"""Short games, so that a log of them can be tried at every byte."""

import paipu

SETUP = {"hands": ["33344455566677788", None, None], "kitty": "899", "first": 0}
MOVES = ["bid 3", "333444555666777888", "pass", "pass", "99"]


def short_table(seed=1, **terms):
    return paipu.Table("doudizhu", setup=SETUP, seed=seed, **{"sync": False, **terms})


def play(table, moves=MOVES):
    for move in moves:
        table.act(table.to_act[0], move)
    return table


def short_game(seed=1, **terms):
    return play(short_table(seed, **terms)).record()


def frames_of(seed=1):
    """A short game's frames, one a step; the first has the header."""
    table = short_table(seed)
    frames = []
    for move in [None, *MOVES]:
        step = table.prepare_save() if move is None else table.prepare(table.to_act[0], move)
        table.commit(step)
        frames.append(step.frame)
    return frames
