cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.tiles.counts cimport lowest_bit

cdef object fan
cdef uint64_t _ONE


@cython.final
cdef class Edition:
    cdef int[83] points
    cdef uint64_t[166] excludes
    cdef list _scored

    cdef scored(self, Py_ssize_t number, Py_ssize_t count)


@cython.final
cdef class Tally:
    cdef unsigned char[83] _counts
    cdef uint64_t[2] _found
    cdef int total

    cdef add(self, int number, int count=*)

    @cython.locals(word=int, rest=uint64_t, number=int)
    cdef settle(self, Edition edition, int flowers)

    @cython.locals(fans=list, word=int, rest=uint64_t, number=int)
    cdef score(self, Edition edition)
