"""Turns a log of one kind of game into NumPy arrays, with a row for each decision.

    python training_arrays.py games.paipu games.npz

`observations`, `actions` and `returns` (the seat's final score) are by row. The legal actions of
row i are `legal[starts[i] : starts[i + 1]]`, since a Dou Dizhu mask would take 27 kB a row.
"""

import sys

import numpy as np

import paipu


def arrays(log):
    observations, actions, returns, legal, starts = bytearray(), [], [], [], [0]
    name = encoder = None
    for record in paipu.read(log):
        if name not in (None, record.game):
            raise paipu.PaipuError(f"{log} holds both {name} and {record.game}")
        if record.scores is None:
            continue
        name, encoder = record.game, paipu.game(record.game).encoder(record.rules)
        for seat, view, choices, action in record.steps():
            observations += encoder.encode(view)
            actions += encoder.numbers([action])
            returns.append(record.scores[seat])
            legal += encoder.numbers(choices)
            starts.append(len(legal))
    if encoder is None:
        raise paipu.PaipuError(f"{log} holds no finished game")
    return {
        "observations": np.frombuffer(observations, np.uint8).reshape(-1, encoder.size),
        "actions": np.array(actions, np.int32),
        "returns": np.array(returns, np.float32),
        "legal": np.array(legal, np.int32),
        "starts": np.array(starts, np.int64),
    }


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        made = arrays(sys.argv[1])
    except paipu.PaipuError as error:
        sys.exit(str(error))
    np.savez_compressed(sys.argv[2], **made)
    print(f"{len(made['actions']):,} decisions, of {made['observations'].shape[1]} numbers each")
