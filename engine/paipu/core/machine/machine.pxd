cimport cython

from paipu._ext.core.chance cimport Chance
from paipu._ext.core.hashes cimport hash_of
from paipu.core.model.fairness cimport chance_key
from paipu.core.model.dispatch cimport Dispatch
from paipu.core.storage.codec cimport encode_events
from paipu.core.storage.game_bytes cimport GameBytes

cdef Py_ssize_t _MOST_EVENTS
cdef bytes CLOSING
cdef GameBytes NO_BYTES
cdef Chance _NO_CHANCE
cdef set _ACTION_TYPES
cdef object Closed, Ended, read_settings


@cython.final
cdef class Machine:
    cdef readonly Dispatch dispatch
    cdef readonly object game, opened, rules, state
    cdef readonly list events
    cdef readonly Py_ssize_t left_out
    cdef readonly tuple sitters, nonces, to_act, scores
    cdef readonly int seats, actions, first_to_act
    cdef readonly bint dealt, ended, closed
    cdef public bint unwatched
    cdef bytes _key
    cdef GameBytes _bytes
    cdef Chance _chance
    cdef bint _forked
    cdef Py_ssize_t _encoded

    cpdef Machine copy(self)
    @cython.locals(twin=Machine)
    cpdef Machine branch(self)
    cpdef take_over(self, Machine trunk)
    @cython.locals(twin=Machine)
    cdef Machine _copy_with(self, list events)
    @cython.locals(twin=Machine)
    cpdef Machine reopened(self, opened)
    cpdef forget_events(self)
    cpdef int next_seat(self) except -1
    cpdef sit(self, sat, mark)
    cpdef tuple act(self, int seat, action, mark)
    @cython.locals(room=Py_ssize_t, is_applied=bint, events=tuple)
    cdef tuple take(self, int seat, action, mark)
    @cython.locals(before=GameBytes, digest=bytes)
    cpdef close(self)
    cpdef action_from(self, given)
    cpdef GameBytes encoded(self)
    cpdef bytes stored(self)
    cpdef adopt(self, bytes stored)
    @cython.locals(encoded=GameBytes)
    cpdef bytes digest(self)
    @cython.locals(encoded=GameBytes)
    cpdef bytes digest_through(self, Py_ssize_t count)
    @cython.locals(ready=bint, opening=tuple)
    cdef _gather(self, event, tuple sitters, tuple nonces, mark)
    cdef _options_of(self, sat)
    cdef inline _fold(self, tuple events)
    cdef inline int _enter(self, state) except -1
    cdef _end(self, state)
    cdef inline int _record(self, tuple events) except -1
    cdef _demand_turn(self, int seat)
    cdef _demand_going(self)
