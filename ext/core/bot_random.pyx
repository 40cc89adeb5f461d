"""Fast, seeded and not secret: the generator for bots (SplitMix64). No deal ever uses it."""

cimport cython
from cpython.long cimport PyLong_AsUnsignedLongLongMask
from cpython.object cimport PyObject
from cpython.sequence cimport PySequence_Fast_ITEMS
from libc.stdint cimport uint64_t


@cython.final
cdef class BotRandom:
    def __init__(self, seed):
        self._state = PyLong_AsUnsignedLongLongMask(seed)

    cpdef long long below(self, long long bound) except -1:
        """A number from 0 to `bound` - 1, uneven by at most `bound` in 2**32."""
        if bound < 1 or bound > <long long>1 << 32:
            raise ValueError("a bound is from 1 to 2**32")
        self._state += 0x9E3779B97F4A7C15ULL
        cdef uint64_t word = self._state
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9ULL
        word = (word ^ word >> 27) * 0x94D049BB133111EBULL
        return ((word ^ word >> 31) >> 32) * <uint64_t>bound >> 32

    cpdef list shuffle(self, pile):
        cdef list cards = list(pile)
        cdef PyObject** items = PySequence_Fast_ITEMS(cards)
        cdef Py_ssize_t place, other
        for place in range(len(cards) - 1, 0, -1):
            other = self.below(place + 1)
            items[place], items[other] = items[other], items[place]
        return cards
