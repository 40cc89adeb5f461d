cimport cython

from paipu.games.riichi.importers.recorded_hand cimport RecordedHand

cdef object Dahai, Tsumo
cdef dict BY_MJAI_NAME


@cython.final
cdef class MjaiGame:
    cdef readonly str place
    cdef object _start
    cdef list _hands
    cdef RecordedHand _hand

    @cython.locals(hand=RecordedHand)
    cpdef read(self, event)


cdef _tile(name)
cdef list _tiles(names)
