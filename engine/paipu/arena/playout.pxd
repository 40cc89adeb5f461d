cimport cython

from paipu._ext.core.bot_random cimport Dice
from paipu.core.model.fairness cimport bot_seed, bulk_seed, commitment_of
from paipu.core.model.game cimport Game
from paipu.core.machine.machine cimport Match
from paipu.log.frames cimport pack_frame


@cython.locals(match=Match, actions=Py_ssize_t)
cpdef tuple play_games(Game game, run, list sitters, list makers, numbers, bint logged)
@cython.locals(game=Game, seat=int, observers=list)
cdef _play_out(Match match, list bots)
cdef _consult(Match match, int seat, bot, tuple legal)
