cimport cython

from paipu.server.push.feeds cimport Feed
from paipu.server.table.stored_table cimport StoredTable
from paipu.server.push.updates cimport UpdateBuilder


cdef class Subscriber:
    cdef readonly Feed feed
    cdef readonly object seat, lang, token_hash
    cdef public Py_ssize_t next_event, sent_events, sent_lines
    cdef tuple status


cdef class Subscribers:
    cdef StoredTable _stored
    cdef UpdateBuilder _update_builder
    cdef object _limits
    cdef readonly list members

    @cython.locals(stored=StoredTable, feed=Feed, events=list, visible=Py_ssize_t)
    cpdef push_to(self, Subscriber subscriber, dict rendered, bint regardless=*)


cdef tuple _status(StoredTable stored, seat)
