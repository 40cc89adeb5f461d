"""The law of a game's encoder: it has a row for each view, and a number for each action."""

from paipu._errors import PaipuError
from paipu.core.loading.checked_class import as_given
from paipu.testing.checked_game import SAMPLE_SIZE, CheckedGame, Violation


def the_encoder_fits_the_game(checked: CheckedGame) -> None:
    game = checked.game
    # House rules inherit an encoder whether or not their author has a use for one.
    if "encoder" not in vars(type(as_given(game))):
        return
    try:
        encoder = game.encoder(checked.table.rules)
    except PaipuError:  # it has none under these rules
        return
    for state in checked.sample(checked.states, SAMPLE_SIZE):
        for seat in game.to_act(state):
            size = len(encoder.encode(game.view(state, seat)))
            if size != encoder.size:
                raise Violation(f"encode gives {size} numbers, but the layout has {encoder.size}")
            for action in checked.sample(game.legal(state, seat), SAMPLE_SIZE):
                (number,) = encoder.numbers([action])
                if encoder.actions[number] != action:
                    raise Violation(f"«{action}» has the number of «{encoder.actions[number]}»")
