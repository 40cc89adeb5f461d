cimport cython

from paipu.core.machine.machine cimport Machine
from paipu.core.machine.recorded_moves cimport actor_of, moves_meant

cdef tuple _ACTIONS

@cython.locals(is_plain=bint)
cdef bint _follow(Machine machine, number, given) except -1
cdef bint _take(Machine machine, number, int seat, action) except -1
