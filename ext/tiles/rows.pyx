"""Tiles in the order in which they were laid down, one byte each. The pure twin has the layout."""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.string cimport memcpy

from paipu._ext.tiles.counts cimport SLOTS


cdef inline bytes appended(bytes row, int seat, int tile):
    if not 0 <= tile < SLOTS:
        raise ValueError("a tile's index is from 0 to 41")
    cdef Py_ssize_t size = len(row)
    cdef bytes longer = PyBytes_FromStringAndSize(NULL, size + 1)
    memcpy(PyBytes_AS_STRING(longer), PyBytes_AS_STRING(row), size)
    PyBytes_AS_STRING(longer)[size] = <char>(seat << 6 | tile)
    return longer


cpdef bytes append_tile(bytes row, int tile):
    """The row with `tile` added at its end."""
    return appended(row, 0, tile)


cpdef bytes append_discard(bytes river, int seat, int tile):
    """The river with the seat's discard added at its end."""
    if not 0 <= seat < 4:
        raise ValueError("a seat is from 0 to 3")
    return appended(river, seat, tile)


cpdef bytes discards_of(bytes river, int seat):
    """The row of one seat's discards."""
    cdef unsigned char discard
    return bytes([discard & 63 for discard in river if discard >> 6 == seat])
