cimport cython

from paipu._ext.core.bot_random cimport BotRandom
from paipu.core.model.fairness cimport bot_seed, bulk_seed, commitment_of
from paipu.core.machine.machine cimport Machine
from paipu.log.frames cimport pack_frame

cdef object replace

@cython.locals(waiting=Machine, machine=Machine, actions=Py_ssize_t)
cpdef tuple play_games(
    game, run, list sitters, list makers, numbers, bint logged, bint with_roles
)
@cython.locals(seat=int, observers=list, told=Py_ssize_t)
cdef _play_out(Machine machine, list bots)
cdef bint _observes(bot) except -1
cdef _consult(Machine machine, int seat, bot, tuple legal)
