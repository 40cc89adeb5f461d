import io
import re
import shlex
from pathlib import Path

import pytest
from rich.cells import cell_len

import paipu
from paipu.core.loading.registry import game_names
from tests.cli.running import paipu_command, refusal, shortest

FIRST_MOVES = "#1\n" * 3000  # the first move listed is always legal


def play(log, *arguments, typed=""):
    """With this seed seat 0 bids first, and holds R K QQQ J TT 9 88 7 66 55 3."""
    return paipu_command("play", "doudizhu", "--seed", 3, "--log", log, *arguments, typed=typed)


def moves_of(log, seat):
    return [str(action) for who, action in next(paipu.read(log)).actions if who == seat]


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("game", game_names())
def test_every_game_is_played_to_its_end(game, lang, log):
    arguments = ["--seed", 1, "--bots", "random", "--log", log, "--lang", lang, *shortest(game)]
    outcome = paipu_command("play", game, *arguments, typed=FIRST_MOVES)
    assert (outcome.status, outcome.err) == (0, "")
    assert next(paipu.read(log)).scores is not None and paipu.audit(log).ok
    assert all(cell_len(line) <= 80 for line in outcome.out.splitlines() if "│" in line)


def test_the_last_table_names_the_side_that_won(log):
    out = play(log, typed="3\n" + FIRST_MOVES).out
    assert next(paipu.read(log)).scores[0] < 0 and "peasants win" in out


def test_a_bad_move_gets_a_reason_and_another_try(log):
    out = play(log, typed="33\n3\nxyz\n44\n#999\n" + "5" * 9000 + "\np\n55\n").out
    for reason in ("bidding is not over", "cannot read", "lacks 44", "the moves are #1 to"):
        assert reason in out
    assert out.count("over 1,000 characters") == 1 and "cannot pass" in out
    assert moves_of(log, 0) == ["bid 3", "55"]


def test_reasons_are_in_chinese_too(log):
    assert "手里缺 44" in play(log, "--lang", "zh", typed="三分\n44\n").out


def test_a_hint_is_a_legal_move_and_plays_nothing(log):
    out = play(log, typed="3\nhint\nmoves\nquit\n55\n").out
    hinted = out.split("Hint: ")[1].splitlines()[0]
    with paipu.Table.resume(log) as table:
        legal = list(map(str, table.legal(0)))
    assert hinted in legal and f"#{len(legal)} {legal[-1]}" in out
    assert moves_of(log, 0) == ["bid 3"]


def test_no_card_of_another_hand_is_shown(log):
    out = play(log, typed="hint\ntable\n").out
    table = paipu.Table("doudizhu", seed=3)
    shown = {str(card) for card in table.view(0).hand}
    assert all(card.replace("T", "10") in out for card in shown)
    hidden = {suit + rank for suit in "♠♥♣♦" for rank in "3456789TJQKA2"} - shown
    assert [card for card in hidden if card.replace("T", "10") in out] == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk"])
def test_a_script_reads_as_people_save_it(log, encoding):
    script = "叫３分\r\n\r\n  5，5 \r\n".encode(encoding)
    play(log, typed=io.TextIOWrapper(io.BytesIO(script), "utf-8"))
    assert moves_of(log, 0) == ["bid 3", "55"]


def test_a_resumed_game_goes_as_it_would_have_with_the_same_people_and_bots(log, tmp_path):
    seating = ["--seat", 1, "--players", "甲", "--bots", "random,rule"]
    play(tmp_path / "whole", *seating, typed=FIRST_MOVES)
    assert f"paipu play --resume {log}" in play(log, *seating, typed="#1\n#1\n").out
    assert not next(paipu.read(log)).over
    assert "甲>" in paipu_command("play", "--resume", log, typed=FIRST_MOVES).out
    whole, resumed = next(paipu.read(tmp_path / "whole")), next(paipu.read(log))
    assert resumed == whole and resumed.players == ("random-0", "甲", "rule-2")


@pytest.mark.parametrize("writable", [True, False])
def test_a_game_with_no_log_can_be_resumed_by_the_command_shown(tmp_path, monkeypatch, writable):
    home = tmp_path / "my home"
    home.mkdir() if writable else home.touch()
    monkeypatch.setattr("click.get_app_dir", lambda name: str(home / name))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    out = paipu_command("play", "doudizhu", "--seed", 3, typed="3\n").out
    _, *arguments = shlex.split(out.splitlines()[-1])
    assert Path(arguments[-1]).is_relative_to(home) == writable
    assert "Scores: " in paipu_command(*arguments, typed=FIRST_MOVES).out


def test_ctrl_c_leaves_a_game_that_can_be_resumed(log):
    class Interrupted(io.StringIO):
        def readline(self, size):
            if line := super().readline(size):
                return line
            raise KeyboardInterrupt

    outcome = play(log, typed=Interrupted("3\n"))
    assert outcome.status == 0 and "--resume" in outcome.out
    assert moves_of(log, 0) == ["bid 3"]


def test_a_torn_tail_is_set_aside_with_a_word(log):
    play(log, typed="3\n55\n")
    log.write_bytes(log.read_bytes()[:-3])
    outcome = paipu_command("play", "--resume", log, typed=FIRST_MOVES)
    assert outcome.err.count("\n") == 1 and f"{log}.torn" in outcome.err
    assert paipu.audit(log).ok


def test_a_log_made_by_a_program_is_resumed_at_any_seat(log):
    paipu.Table("doudizhu", players=["a", "b", "c"], seed=3, log=log).close()
    out = paipu_command("play", "--resume", log, "--seat", "c", typed=FIRST_MOVES).out
    assert "c> " in out and "a> " not in out and paipu.audit(log).ok


@pytest.mark.parametrize(
    ("arguments", "names", "bots"),
    [
        ([], ("Player 0", "rule-1", "rule-2"), [None, "rule", "rule"]),
        (["--players", "甲，乙"], ("甲", "乙", "rule-2"), [None, None, "rule"]),
        (["--players", "a,b,c"], ("a", "b", "c"), [None] * 3),
        (["--players", "a,b,c", "--seat", "b"], ("a", "b", "c"), ["rule", None, "rule"]),
        (
            ["--players", "a,b,c", "--bots", "rule,random"],
            ("a", "b", "c"),
            [None, "rule", "random"],
        ),
        (["--players", "a,b", "--seat", "2,0"], ("b", "rule-1", "a"), [None, "rule", None]),
        (["--seat", "all"], ("Player 0", "Player 1", "Player 2"), [None] * 3),
    ],
)
def test_people_and_bots_sit_where_they_are_told(log, arguments, names, bots):
    play(log, *arguments)
    record = next(paipu.read(log))
    assert (record.players, record.meta["seating"]) == (names, bots)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--seat", "3"], "from 0 to 2"),
        (["--seat", ""], "from 0 to 2"),
        (["--players", "a,b,c,d"], "3 seats"),
        (["--players", "a,b", "--seat", "1"], "names 2 people"),
        (["--bots", "rule,rule,rule"], "--bots names 3"),
        (["--bots", "wise"], "no bot 'wise'"),
    ],
)
def test_a_bad_seating_is_refused_before_a_log_is_made(log, arguments, reason):
    assert reason in refusal("play", "doudizhu", "--log", log, *arguments)
    assert not log.exists()


def test_what_cannot_be_resumed_says_why(log, sealed):
    assert "name a game" in refusal("play")
    assert "cannot read" in refusal("play", "--resume", log)
    play(log)
    assert "--resume" in refusal("play", "doudizhu", "--log", log)
    assert "--seed cannot go with --resume" in refusal("play", "--resume", log, "--seed", 1)
    assert "is doudizhu, not 'sealed'" in refusal("play", "sealed", "--resume", log)
    paipu_command("play", "--resume", log, typed=FIRST_MOVES)
    assert "is over" in refusal("play", "--resume", log)


def test_names_stay_text(log):
    out = play(log, "--players", "[/b]:cat:\x1b[2J", typed="3\n").out
    assert "[/b]:cat:\\x1b[2J bids 3" in out and "\x1b" not in out


def test_seats_that_act_at_once_are_asked_in_turn_and_keep_their_secrets(log, sealed):
    arguments = ["--players", "a,b", "--bots", "listener", "--colour", "tan", "--log", log]
    out = paipu_command("play", "sealed", *arguments, typed="7\n3\n2\n").out
    assert next(paipu.read(log)).scores == (3, 2, 1)
    for_a, for_b = out.split("--- b ---")
    assert "the most is 3" in for_a and "a offers 3" in for_a
    assert "a offers" not in for_b and "listener-2 offers" not in out


def test_asking_all_hands_the_keyboard_round_whoever_has_a_claim(log):
    arguments = ["--players", "a,b,c", "--rule", "seats=3", "--rule", "dealer=0", "--seed", 1]
    out = paipu_command("play", "mahjong", *arguments, "--ask-all", "--log", log, typed="#1\n" * 30)
    moves = next(paipu.read(log)).actions
    assert "pass" in [str(action) for _, action in moves] and "You have no claim" in out.out
    visits = "".join(re.findall("--- (.) ---", out.out))
    # A turn, then the others in seat order; who holds the keyboard already keeps it.
    assert visits.startswith("a" + "bc" + ("b" + "ac" + "" + "ab" + "a" + "bc") * 2)


@pytest.mark.parametrize(
    ("arguments", "times"),
    [
        ("mahjong --players a,b", 1),
        ("mahjong --players a,b --ask-all", 0),
        ("mahjong", 0),
        ("doudizhu --players a,b", 0),
    ],
)
def test_a_script_for_several_people_is_told_once_that_claims_show(log, arguments, times):
    out = paipu_command("play", *arguments.split(), "--seed", 1, "--log", log, typed="#1\n" * 9).out
    assert out.count("--ask-all hides that") == times


def offered_to_the_last_seat(log):
    """Seat 0 has discarded 3m, which seat 2 alone can claim."""
    setup = {"hands": ["369m369p369s1234z", "99m147p147s12347z", "33m258p258s55566z"], "dealer": 0}
    rules = {"seats": 3, "flowers": False}
    with paipu.Table(
        "mahjong", players=[*"abc"], rules=rules, setup=setup, seed=1, log=log
    ) as table:
        table.act(0, "3m")
        assert table.to_act == (2,)


def test_a_game_resumed_with_a_claim_open_still_asks_everyone(log):
    offered_to_the_last_seat(log)
    out = paipu_command("play", "--resume", log, "--seat", "all", "--ask-all").out
    assert re.findall("--- (.) ---", out) == ["b", "c"]


def test_the_pause_for_a_bot_does_not_betray_a_hidden_answer(log, monkeypatch):
    offered_to_the_last_seat(log)
    monkeypatch.setattr("paipu.cli.terminal.keyboard.is_interactive", lambda: True)
    monkeypatch.setattr("time.sleep", lambda _: print("(pause)"))
    out = paipu_command("play", "--resume", log, "--seat", 0).out
    _, answer, discard, *_ = next(paipu.read(log)).actions
    assert answer[0] == 2 and str(discard[1]).startswith("discard")
    after_pauses = re.findall(r"\(pause\)\n(.*)", out)
    assert after_pauses and all(" discards " in line for line in after_pauses)


def test_each_person_is_asked_the_games_questions(log, sealed):
    arguments = ["play", "sealed", "--players", "a,b", "--log", log]
    assert "No game was begun" in paipu_command(*arguments).out and not log.exists()
    out = paipu_command(*arguments, typed="green\nhelp\nDEEP BLUE\n1\n").out
    assert "'green' is not one of them" in out
    assert "Type a number from 1 to" in out and "'help'" not in out
    assert next(paipu.read(log)).state_at(0).colours == ("blue", "red", "grey")


def test_a_bot_that_breaks_the_rules_is_named(log, sealed):
    arguments = ["--bots", "cheat", "--colour", "tan", "--log", log]
    assert "the bot cheat broke the rules" in refusal("play", "sealed", *arguments)
