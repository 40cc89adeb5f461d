# cython: auto_pickle=False
"""Objects made once from a 64-bit word, and found again without boxing the word."""

cimport cython
from cpython.object cimport PyObject
from libc.stdint cimport uint64_t
from libc.stdlib cimport calloc, free


cdef inline Slot* slot_for(Slot* slots, int bits, uint64_t word) noexcept:
    cdef uint64_t place = (word ^ word >> 31) * 0x9E3779B97F4A7C15ULL >> 64 - bits
    while slots[place].word != word and slots[place].value != NULL:
        place = place + 1 & (<uint64_t>1 << bits) - 1
    return &slots[place]


@cython.final
@cython.no_gc_clear
cdef class Memo:
    """Keeps everything that it makes, so the words asked for must be few."""

    def __cinit__(self, make):
        self._make = make
        self._kept = []  # each word with its value, which the slots only point to
        self._resize(8)

    def __dealloc__(self):
        free(self._slots)

    cpdef get(self, uint64_t word):
        cdef PyObject* value = slot_for(self._slots, self._bits, word).value
        return self._learn(word) if value == NULL else <object>value

    cdef _learn(self, uint64_t word):
        value = self._make(word)
        self._kept.append((word, value))
        if len(self._kept) > <Py_ssize_t>1 << self._bits - 2:
            self._resize(self._bits + 1)
        slot_for(self._slots, self._bits, word)[0] = Slot(word, <PyObject*>value)
        return value

    cdef _resize(self, int bits):
        cdef Slot* slots = <Slot*>calloc(<size_t>1 << bits, sizeof(Slot))
        cdef uint64_t word
        if slots == NULL:
            raise MemoryError()
        # The commonest words were met first, and so get the slots that are looked in first.
        for word, value in self._kept:
            slot_for(slots, bits, word)[0] = Slot(word, <PyObject*>value)
        free(self._slots)
        self._slots, self._bits = slots, bits
