# cython: auto_pickle=False, wraparound=False
"""Decodes a game's events, each with the action that it names; short ones only once."""

cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.ref cimport Py_DECREF, Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from libc.stdint cimport uint64_t
from libc.string cimport memcpy

from paipu._ext.core.memo cimport Memo

cdef enum:
    SHORT = 7  # bytes: with its length, such an event fits one word
    MOST_TERMS = 1 << 15  # a log made to fill the memo only has it started again
    ARRAY_HEAD = 5


@cython.final
cdef class EventDecoder:
    """`decode` reads a msgpack array; `share` gives an event's one instance, or `None`."""

    def __init__(self, decode, name, share):
        self._decode, self._name, self._share = decode, name, share
        self._terms = Memo(self._define)

    def _define(self, word):
        event = self._share(self._decode(b"\x91" + word.to_bytes(8)[8 - (word >> 56):])[0])
        return None if event is None else (event, self._name(event))

    cpdef tuple read(self, bytes stored, Py_ssize_t count):
        """The `count` events that lie end to end in `stored`, and their names; or `ValueError`."""
        cdef Py_ssize_t size = len(stored), at = 0, end, place, kept = ARRAY_HEAD, others = 0
        if not 0 <= count <= size:
            raise ValueError("the events are cut short")
        if len(self._terms._kept) > MOST_TERMS:
            self._terms = Memo(self._define)
        cdef Memo terms = self._terms
        cdef const unsigned char* data = stored
        cdef bytes rest = PyBytes_FromStringAndSize(NULL, ARRAY_HEAD + size)
        cdef char* copy = PyBytes_AS_STRING(rest)
        # The places of the other events stay `None` until those are decoded, all at once.
        cdef tuple events = blank(count), names = blank(count), term
        for place in range(count):
            end = end_of_value(data, at, size)
            term = None
            if end - at <= SHORT:
                term = terms.get(<uint64_t>(end - at) << 56 | big_endian(data + at, end - at))
            if term is not None:
                fill(events, place, term[0])
                fill(names, place, term[1])
            else:
                memcpy(copy + kept, data + at, end - at)
                kept, others = kept + end - at, others + 1
            at = end
        if at != size:
            raise ValueError("bytes follow the last event")
        copy[0] = <char>0xDD
        for place in range(4):
            copy[1 + place] = <char>(others >> 24 - 8 * place)
        place = 0
        for event in <tuple?>self._decode(rest[:kept]):
            while events[place] is not None:
                place += 1
            fill(events, place, event)
            fill(names, place, self._name(event))
            place += 1
        return events, names


cdef inline tuple blank(Py_ssize_t count):
    """A new tuple, which may be filled in since nobody else has it."""
    cdef tuple made = PyTuple_New(count)
    for place in range(count):
        Py_INCREF(None)
        PyTuple_SET_ITEM(made, place, None)
    return made


cdef inline void fill(tuple made, Py_ssize_t place, value) noexcept:
    Py_INCREF(value)
    PyTuple_SET_ITEM(made, place, value)
    Py_DECREF(None)


cpdef bytes first_event(bytes stored):
    """The bytes of the first msgpack value; or `ValueError`."""
    return stored[:end_of_value(stored, 0, len(stored))]


cdef inline uint64_t big_endian(const unsigned char* data, Py_ssize_t size) noexcept:
    cdef uint64_t number = 0
    cdef Py_ssize_t place
    for place in range(size):
        number = number << 8 | data[place]
    return number


# For the msgpack types c0 to df: how many bytes hold a length, and how many more are fixed.
cdef unsigned char LENGTH_BYTES[32]
cdef unsigned char FIXED_BYTES[32]
LENGTH_BYTES[:] = [0, 0, 0, 0, 1, 2, 4, 1, 2, 4] + [0] * 15 + [1, 2, 4, 2, 4, 2, 4]
FIXED_BYTES[:] = [0] * 7 + [1, 1, 1, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8, 2, 3, 5, 9, 17] + [0] * 7


cdef Py_ssize_t end_of_value(
    const unsigned char* data, Py_ssize_t start, Py_ssize_t size
) except -1:
    """Where the msgpack value at `start` ends. Reads no byte at or past `size`."""
    cdef uint64_t at = start, limit = size, owed = 1, length
    cdef unsigned char kind, width
    while owed and at < limit:
        kind = data[at]
        at, owed = at + 1, owed - 1
        if kind < 0x80 or kind >= 0xE0:
            continue
        if kind < 0xA0:
            owed += (kind & 0x0F) * (2 if kind < 0x90 else 1)
        elif kind < 0xC0:
            at += kind & 0x1F
        else:
            width = LENGTH_BYTES[kind - 0xC0]
            length = big_endian(data + at, width) if at + width <= limit else 0
            at += width + FIXED_BYTES[kind - 0xC0]
            if kind >= 0xDC:
                owed += length * (2 if kind >= 0xDE else 1)
            else:
                at += length
    if owed or at > limit:
        raise ValueError("the events are cut short")
    return at
