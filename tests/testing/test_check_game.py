"""`check_game` passes a sound game, and rejects each broken one for the right reason."""

import itertools
import random
import subprocess
import sys

import msgspec
import pytest
from msgspec.structs import replace

import paipu
from paipu import IllegalAction
from paipu.core.loading import registry
from paipu.games.doudizhu.game import DouDizhu
from paipu.testing import check_game
from tests.race import Race, RaceV1
from tests.testing.example_game import dice

Bid, BidMade, Call, Rolled = dice.Bid, dice.BidMade, dice.Call, dice.Rolled
BROKEN = []


def fails(law, saying=""):
    def register(game):
        BROKEN.append(pytest.param(game, law, saying, id=game.__name__))
        return game

    return register


def report_on(game, **terms):
    with pytest.raises(AssertionError) as caught:
        check_game(game, **terms)
    return str(caught.value)


# Rebuilt on `Game` itself, since a subclass cannot take a hook away.
Hookless = type(
    "Hookless",
    (paipu.Game,),
    {k: v for k, v in vars(dice.LiarsDice).items() if not k.startswith(("_", "disguise"))},
)


@fails("views keep secrets", "hidden from seat 0 changes, its view changes: cups")
class ShowsEveryHand(dice.LiarsDice):
    def view(self, state, seat):
        return state


@fails("views keep secrets", "hidden from a spectator")
class ShowsASpectatorAHand(dice.LiarsDice):
    def view(self, state, seat):
        return super().view(state, seat or 0)


@fails("views keep secrets", "its legal actions change")
class OrdersActionsByHiddenDice(dice.LiarsDice):
    def legal(self, state, seat):
        return super().legal(state, seat)[:: 1 if sum(state.cups[1 - seat]) % 2 else -1]


@fails("views and events keep the same secrets", "redact hides it from seat 0, yet its view")
class ShowsEveryHandWithNoHook(Hookless):
    def view(self, state, seat):
        return state


@fails("views and events keep the same secrets", "the view hides it from seat 0, yet redact")
class RedactsNothingWithNoHook(Hookless):
    def redact(self, event, seat):
        return event


@fails("views and events keep the same secrets", "the view hides it from a spectator")
class RedactsNothingForSpectatorsWithNoHook(Hookless):
    def redact(self, event, seat):
        return event if seat is None else super().redact(event, seat)


@fails("views and events keep the same secrets", "hides what the last step did from seat 1")
class ShowsASealedBid(Hookless):
    def redact(self, event, seat):
        sealed = isinstance(event, BidMade) and event.seat != seat
        return None if sealed else super().redact(event, seat)


@fails("redacted events keep secrets", "hidden from seat 0 changes, redact shows it another Dealt")
class RedactsNoDeal(DouDizhu):
    def redact(self, event, seat):
        return event


@fails("redacted events keep secrets", "hidden from a spectator")
class DealsToSpectators(DouDizhu):
    def redact(self, event, seat):
        return super().redact(event, seat or 0)


@fails("views keep secrets", "its view changes: kitty")
class ShowsTheKittyEarly(DouDizhu):
    def view(self, state, seat):
        return replace(super().view(state, seat), kitty=state.kitty)


@fails("views keep secrets", "its view changes: bombs")
class HintsWhoHoldsTheBigJoker(DouDizhu):
    def view(self, state, seat):
        return replace(super().view(state, seat), bombs=state.hands[2] >> 56)


@fails("pieces are conserved", "these are lost")
class LosesPlayedCards(DouDizhu):
    def pieces(self, state):
        played = set(itertools.chain(*self.view(state, None).played))
        return [card for card in super().pieces(state) if card not in played]


class LooseState(msgspec.Struct):
    rules: dice.Rules
    cups: tuple = ()
    turn: int | None = None
    bid: Bid | None = None
    caller: int | None = None


class Loose(dice.LiarsDice):
    def initial(self, rules):
        return LooseState(rules)

    def view(self, state, seat):
        return super().view(dice.State(*msgspec.structs.astuple(state)), seat)


@fails("rules leave their input alone", "apply changes the state that it is given, for «")
class ReducerChangesItsInput(Loose):
    def apply(self, state, event):
        if isinstance(event, BidMade):
            state.bid = Bid(event.count, event.face)
        return super().apply(state, event)


@fails("rules leave their input alone", "decide changes the state")
class DecideChangesItsInput(Loose):
    def decide(self, state, seat, action, chance):
        events = super().decide(state, seat, action, chance)
        state.cups = tuple(cup[1:] for cup in state.cups)
        return events


@fails("only the given chance is used", "start gives two answers")
class RollsWithRandom(dice.LiarsDice):
    def start(self, rules, setup, chance, options=()):
        return [Rolled([random.choices(range(1, 7), k=5) for _ in range(2)])]


@fails("only the given chance is used", "draw on `random`")
class SeldomDependsOnRandom(dice.LiarsDice):
    def apply(self, state, event):
        return state if random.random() < 1e-9 else super().apply(state, event)


@fails("only the given chance is used", "start gives two answers")
class CountsItsGames(dice.LiarsDice):
    games = itertools.count()

    def start(self, rules, setup, chance, options=()):
        return [Rolled([[next(self.games) % 6 + 1], [1]])]


@fails("act accepts exactly what legal lists", "lists «call» for seat 1, but decide refuses")
class RefusesWhatItLists(dice.LiarsDice):
    def decide(self, state, seat, action, chance):
        if action == Call():
            raise IllegalAction("not now")
        return super().decide(state, seat, action, chance)


@fails("act accepts exactly what legal lists", "which legal does not list")
class AcceptsALowerBid(dice.LiarsDice):
    def decide(self, state, seat, action, chance):
        return super().decide(replace(state, bid=state.bid and Bid(1, 0)), seat, action, chance)


@fails("act accepts exactly what legal lists", "seat 0 may «10x7»")
class AcceptsWhatIsNeverListed(dice.LiarsDice):
    def decide(self, state, seat, action, chance):
        if action == Bid(10, 7):
            return [BidMade(seat, 10, 7)]
        return super().decide(state, seat, action, chance)


@fails("act accepts exactly what legal lists", "yet seat 1 has 60 actions")
class ListsActionsOutOfTurn(dice.LiarsDice):
    def legal(self, state, seat):
        return super().legal(state, state.turn)


@fails("act accepts exactly what legal lists", "not IllegalAction")
class TripsOverNonsense(dice.LiarsDice):
    def parse(self, text):
        return Call() if text == "call" else Bid(*map(int, text.split("x")))


@fails("act accepts exactly what legal lists", "action_of must name that action")
class NamesAnotherAction(dice.LiarsDice):
    def action_of(self, events):
        return None if isinstance(events[0], dice.Called) else super().action_of(events)


@fails("action text parses back", "«call», which is read as None")
class CannotReadItsOwnText(dice.LiarsDice):
    def parse(self, text):
        return super().parse(text.replace("call", "?"))


@fails("values are immutable and pickle", "can be changed")
class ViewHoldsAList(dice.LiarsDice):
    def view(self, state, seat):
        view = super().view(state, seat)
        return replace(view, cups=list(view.cups))


@fails("values are immutable and pickle", "pickle")
class ViewCannotBePickled(dice.LiarsDice):
    def view(self, state, seat):
        return replace(super().view(state, seat), caller=lambda: None)


@fails("the default action is legal", "gives seat 0 «call»")
class DefaultsToAnIllegalAction(dice.LiarsDice):
    def default_action(self, state, seat):
        return Call()


@fails("events are described in both languages", "in Chinese")
class SpeaksOnlyEnglish(dice.LiarsDice):
    def describe(self, event, lang="en", names=()):
        return super().describe(event, "en", names)


def test_a_game_with_no_chinese_title_need_not_speak_chinese():
    check_game(type("English", (SpeaksOnlyEnglish,), {"titles": {}}), games=1)


@fails("events are described in both languages", "IndexError")
class NeedsNames(dice.LiarsDice):
    def name_of(self, seat, names, lang):
        return names[seat]


class Bluffer:
    def __init__(self, seed):
        pass

    def choose(self, view, legal):
        return "3x3"


@fails("rules leave their input alone", "apply changes the state that it is given, for Rolled")
class DealChangesItsInput(Loose):
    def apply(self, state, event):
        if isinstance(event, Rolled):
            state.cups = event.cups
        return super().apply(state, event)


@fails("the same seed gives the same bytes")
class NotationLosesTheSuits(DouDizhu):
    def bots(self):
        return {"suited": HighestSuit}

    def notation(self, action):
        return str(action)


@fails("honest games audit clean", "wrong_events")
class ActionOfLosesTheSuits(DouDizhu):
    def bots(self):
        return {"suited": HighestSuit}

    def action_of(self, events):
        named = super().action_of(events)
        return named and (named[0], self.parse(str(named[1])))


@fails("a replay equals the live game", "after 0 actions, caller is")
class BeginsEachTimeFromAnotherState(dice.LiarsDice):
    states = itertools.count()

    def initial(self, rules):
        return dice.State(rules, caller=next(self.states))

    def view(self, state, seat):
        return super().view(replace(state, caller=None), seat)


@fails("games resume and fork", "cannot be forked")
class CannotBeForked(dice.LiarsDice):
    def can_play_on(self, state):
        return False


class HighestSuit(Bluffer):
    def choose(self, view, legal):
        return str(view.hand[0]) if view.phase == "playing" and not view.to_beat else legal[-1]


@fails("a game plays to its end", "the bot bluffer chooses «3x3», which is not legal")
class HasABotThatCheats(dice.LiarsDice):
    def bots(self):
        return {"bluffer": Bluffer}


@fails("act accepts exactly what legal lists", "gives 1 scores")
class ScoresOneSeat(dice.LiarsDice):
    def scores(self, state):
        return [1]


class BlankEncoder(paipu.Encoder):
    def encode(self, view):
        return bytearray(6)


@fails("the encoder fits the game", "encode gives 6 numbers, but the layout has 8")
class EncodesTooLittle(dice.LiarsDice):
    def encoder(self, rules):
        return BlankEncoder([Call()], [("cup", 6), ("bid", 2)])


@fails("the encoder fits the game", "has no action number")
class NumbersNoBids(dice.LiarsDice):
    def encoder(self, rules):
        return BlankEncoder([Call()], [("cup", 6)])


@pytest.mark.parametrize(("game", "law", "saying"), BROKEN)
def test_a_broken_game_is_rejected_for_the_right_reason(game, law, saying):
    heading, problem, *_ = report_on(game).splitlines()
    assert heading == f"{game.name} fails: {law}"
    assert saying in problem


@pytest.mark.parametrize("game", [dice.LiarsDice, Hookless(), Loose])
def test_a_sound_game_passes(game):
    check_game(game, rules=[{}, {"players": 4, "dice": 2}])


def test_a_game_with_added_fields_passes_with_them_and_without():
    check_game(Race, rules=[{}, {"tailwind": 2}], games=3)


def test_an_older_version_can_be_checked_and_the_newest_stays_installed():
    with registry.installed(Race()):
        for older in (RaceV1, RaceV1(), paipu.game("race", 1)):
            check_game(older, rules={"goal": 101}, games=1, bots=["retired"])
        assert paipu.game("race").version == 2


def test_only_the_version_that_is_given_is_checked():
    class BrokenV1(RaceV1):
        def default_action(self, state, seat):
            return self.parse("step 3")

    class Mended(Race):
        earlier = (BrokenV1,)

    with registry.installed(Mended()):
        check_game("race", games=1)
        assert "the default action is legal" in report_on(paipu.game("race", 1))


def test_a_failure_shows_the_shortest_game_in_words_and_how_to_deal_it_again():
    class LeaksOnSixes(dice.LiarsDice):
        def view(self, state, seat):
            return state if state.bid and state.bid.face == 6 else super().view(state, seat)

    *_, terms, _, _, rolled, bid = report_on(LeaksOnSixes).splitlines()
    assert terms.startswith("The shortest failing game found has 1 action (seed=")
    assert bid.startswith("  seat 0 bids ") and bid.endswith("x6")
    table = paipu.Table(LeaksOnSixes(), seed=terms.split("'")[1])
    assert rolled.strip() == LeaksOnSixes().describe(table.events[-1])


def test_the_same_seed_gives_the_same_report():
    assert report_on(AcceptsALowerBid, seed=5) == report_on(AcceptsALowerBid, seed=5)


def test_every_set_of_rules_is_played():
    class LeaksAtThree(dice.LiarsDice):
        def view(self, state, seat):
            return state if state.rules.players == 3 else super().view(state, seat)

    assert "rules={'players': 3}" in report_on(LeaksAtThree, rules=[{}, {"players": 3}])


def test_a_hook_that_hides_nothing_is_no_check():
    class Idle(dice.LiarsDice):
        def disguise_event(self, event, seat, chance):
            return event

    assert "disguise_event never changed anything" in report_on(Idle)


def test_a_game_that_never_ends_is_rejected(monkeypatch):
    monkeypatch.setattr("paipu.testing.checked_game._EXAMINED_ACTIONS", 2)

    class Endless(dice.LiarsDice):
        def legal(self, state, seat):
            return [Bid(1, 1)] if seat == state.turn else []

        def decide(self, state, seat, action, chance):
            return [*super().decide(state, seat, action, chance), *[Rolled(state.cups)] * 50]

    report = report_on(Endless)
    assert "reached the limit of 50,000 events" in report
    assert len(report.splitlines()) < 210


@pytest.mark.parametrize("mistake", [{"rules": {"die": 1}}, {"bots": ["none"]}, {"games": 0}])
def test_a_callers_mistake_is_not_blamed_on_the_game(mistake):
    with pytest.raises(paipu.PaipuError) as caught:
        check_game(dice.LiarsDice, **mistake)
    assert not isinstance(caught.value, AssertionError)


def test_the_game_is_not_left_installed():
    check_game(dice.LiarsDice, games=1)
    with pytest.raises(paipu.PaipuError, match="not installed"):
        paipu.game("liars_dice")


def test_without_hypothesis_one_line_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "hypothesis", None)
    line = r"^check_game needs Hypothesis.*\[testing\]'.* pip install 'hypothesis[^']*'$"
    with pytest.raises(paipu.PaipuError, match=line):
        check_game("doudizhu")


def test_importing_the_package_does_not_load_hypothesis():
    code = "import sys, paipu.testing; sys.exit('hypothesis' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
