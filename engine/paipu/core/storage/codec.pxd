cimport cython

from paipu._ext.core.event_decoder cimport EventDecoder, first_event
from paipu._ext.core.event_encoder cimport EventEncoder
from paipu._ext.core.hashes cimport hash_of

cdef object _encode, _decode_opening
cdef bint _IS_COMPILED
cdef EventEncoder _EVENT_ENCODER

cpdef bytes encode_events(events, game=*)
cpdef bint is_closed(bytes stored) except -1
cpdef bytes digest_of(bytes stored)
cpdef bytes events_digest(bytes stored, bint closed)
cpdef tuple decode_named(bytes stored, count)
cpdef opening_of(bytes stored)
@cython.locals(size=Py_ssize_t)
cdef _game_of(bytes stored)
