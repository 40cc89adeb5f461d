"""Which benchmarks are set beside which, and the ratio that each is meant to reach."""

from typing import NamedTuple


class Row(NamedTuple):
    """`ours` and `theirs` name benchmarks, each of whose rounds does `count` of `unit`."""

    work: str
    rival: str
    ours: str
    theirs: str
    count: int
    unit: str
    target: float | None


def row(work, rival, test, count, unit, target, ours="paipu", theirs=None):
    return Row(work, rival, test % ours, test % (theirs or rival), count, unit, target)


def spiel(work, test, unit, target):
    return row(f"Dou Dizhu {work}", "OpenSpiel", f"test_{test}[%s]", 2000, unit, target)


def shanten(pool, rival, target):
    test = f"test_shanten[{pool}-%s]"
    return row(f"mahjong shanten, {pool} hands", rival, test, 2000, "hand", target)


def riichi_score(pool):
    test = f"test_riichi_score[{pool}-%s]"
    return row(f"riichi score, {pool} wins", "riichienv", test, 2000, "hand", 1)


def twin(work, test, ours="compiled", count=2000):
    return row(work, "pure twin", test, count, "call", 5, ours)


def mahjong_twin(work, kernel, count=2000):
    return twin(f"mahjong: {work}", f"test_kernel[{kernel}-%s]", "paipu", count)


def steps(work, rival, test, target):
    """One benchmark times both sides, in turns."""
    return Row(work, rival, test, test, 1, "step", target)


def riichi_simulate(rival):
    return row("riichi simulate, log written", rival, "test_random_matches[%s]", 1, "hand", 15)


def log_to_arrays(game):
    test = f"test_arrays_beside_a_batch[{game}]"
    return steps(f"{NAMES[game]} log to arrays", "its batch", test, 1 / 2)


def history(game):
    test = f"test_history_beside_none[{game}]"
    return steps(f"{NAMES[game]} batch with history", "without", test, None)


NAMES = {"doudizhu": "Dou Dizhu", "mahjong": "mahjong", "riichi": "riichi", "duel": "duel"}
DUEL = "test_random_games[starter pool]"
# The first three lists are docs/performance.md's tables. `OTHERS` is only printed.
ENGINES = [
    spiel("simulate, log written", "simulate", "game", 2.5),
    spiel("loop in Python", "python_loop", "game", 2.5),
    spiel("audit, every check", "audit", "game", 2.5),
    row("Dou Dizhu environment", "RLCard", "test_environment[%s]", 1, "step", 20),
    shanten("random", "riichienv", 1),
    row(
        "mahjong shanten, first 10,000 hands",
        "riichienv",
        "test_first_shanten[10000-%s]",
        1,
        "hand",
        1,
    ),
    row("mahjong score", "PyMahjongGB", "test_score[%s]", 2000, "hand", 2),
    row("mahjong simulate, log written", "riichienv", "test_random_hands[%s]", 100, "hand", 10),
    riichi_score("real"),
    riichi_simulate("riichienv without its log"),
    row("riichi audit of mjai text", "riichienv", "test_mjai_audit[%s]", 1, "hand", 3),
    row("replay from SQLite", "eventsourcing", "test_replay_from_sqlite[%s]", 500, "game", 30),
    row("server, synced to disk", "a bare relay", "test_server_and_relay%.0s", 1, "move", 0.3),
]
ARRAYS = [
    steps("Dou Dizhu batch", "OpenSpiel's observer", "test_beside_openspiel[observer]", None),
    steps(
        "Dou Dizhu batch",
        "OpenSpiel's `observation_tensor`",
        "test_beside_openspiel[observation_tensor]",
        15,
    ),
    steps("riichi batch", "riichienv", "test_beside_riichienv", 10),
    steps("mahjong batch", "`paipu.env`", "test_beside_the_environment[mahjong]", 20),
    steps("duel batch", "`paipu.env`", "test_beside_the_environment[duel]", 20),
    log_to_arrays("doudizhu"),
    history("doudizhu"),
    steps("Dou Dizhu batches on all cores, by the clock", "one worker", "test_all_cores", None),
]
OWN = [
    Row(
        "Dou Dizhu simulate, pure backend",
        "compiled",
        "test_pure_simulate[doudizhu-games]",
        "test_simulate[paipu]",
        2000,
        "game",
        None,
    ),
    Row(
        "Dou Dizhu simulate, `decide` overridden",
        "the built-in game",
        "test_house_rules",
        "test_simulate[paipu]",
        2000,
        "game",
        1 / 2,
    ),
    row(
        "Dou Dizhu simulate, every house rule on",
        "the plain game",
        "test_options[%s]",
        1,
        "action",
        1 / 2,
        "every house rule",
        "plain",
    ),
    Row(
        "duel simulate",
        "Dou Dizhu",
        DUEL,
        "test_random_games[Dou Dizhu, for scale]",
        1,
        "action",
        1 / 3,
    ),
    Row(
        "duel simulate, classic pool with coin and mulligan",
        "the starter pool",
        "test_random_games[classic pool]",
        DUEL,
        1,
        "action",
        1 / 3,
    ),
    row("paipu deal, start to exit", "python", "test_start_to_exit[%s]", 1, "run", 1 / 15),
]
OTHERS = [
    Row(
        "the Python loop's own random choices",
        "OpenSpiel's whole loop",
        "test_python_loop_alone",
        "test_python_loop[OpenSpiel]",
        2000,
        "game",
        None,
    ),
    spiel("plays of 20 cards", "first_lead", "hand", 3),
    shanten("one-suit", "riichienv", 1),
    shanten("random", "PyMahjongGB", 10),
    shanten("one-suit", "PyMahjongGB", 10),
    riichi_score("generated"),
    riichi_simulate("riichienv"),
    *[make(game) for make in (log_to_arrays, history) for game in ("mahjong", "riichi", "duel")],
    Row("duel simulate", "pure backend", DUEL, "test_pure_simulate[duel-actions]", 1, "action", 4),
    row("shuffle 54 cards", "random.shuffle", "test_shuffle[%s]", 2000, "call", 10, "compiled"),
    twin("shuffle 54 cards", "test_shuffle[%s]"),
    twin("Dou Dizhu: index and count", "test_index[%s]"),
    twin("Dou Dizhu: sort", "test_sort[%s]"),
    twin("Dou Dizhu: classify", "test_classify[%s]"),
    twin("Dou Dizhu: list plays", "test_generate[%s]"),
    row(
        "Dou Dizhu: list plays, four cards wild",
        "pure twin",
        "test_generate_wild[%s]",
        10,
        "call",
        20,
        "compiled",
    ),
    mahjong_twin("count", "counts.count_tiles"),
    mahjong_twin("sort", "counts.sort_tiles"),
    twin("mahjong: shanten", "test_shanten[random-%s]", "paipu"),
    mahjong_twin("waits", "shapes.shape_waits"),
    mahjong_twin("decompose", "shapes.decompose"),
    row("hash a seed", "hashlib", "test_hash[%s]", 2000, "call", None, "compiled", "pure twin"),
    twin("read a frame of one move", "test_read_frames[%s]"),
    twin("duel: encode a game's events", "test_encode_events[%s]", count=200),
    twin("decode a game's events", "test_decode_events[%s]"),
]
