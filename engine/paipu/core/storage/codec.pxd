cimport cython

from paipu._ext.core.event_decoder cimport EventDecoder, first_event
from paipu.core.model.fairness cimport hash_of

cdef object _encode, _decode_opening

cpdef bytes encode_events(events, bint may_have_added_fields=*)
cpdef bint is_closed(bytes stored) except -1
cpdef bytes digest_of(bytes stored)
cpdef bytes events_digest(bytes stored, bint closed)
cpdef tuple decode_named(bytes stored, count)
cpdef opening_of(bytes stored)
@cython.locals(size=Py_ssize_t)
cdef _game_of(bytes stored)
