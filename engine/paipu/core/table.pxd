cimport cython

from paipu.core.model.fairness cimport seed_bytes
from paipu.core.machine.machine cimport Machine
from paipu.core.machine.opening cimport opening, seat_everyone


cdef class Table:
    cdef Machine _machine
    cdef object _clock, _file
    cdef dict _seen
    cdef Py_ssize_t _framed_events, _framed_bytes
    cdef object __weakref__

    @cython.locals(known=Py_ssize_t, events=list, decided=tuple)
    cpdef act(self, seat, action, by=*)
    cdef int _seat(self, seat) except -1
    cdef _mark(self, by)
    cdef tuple _act_in(self, Machine machine, seat, action, by)
    cdef _move_to(self, Machine after)


@cython.locals(machine=Machine)
cdef Machine _undealt(name, rules, setup, seed, clock, meta)
cdef int _checked_seat(seat, int seats) except -1
cdef Machine _closed_if_ended(Machine machine)
