cimport cython

from paipu._ext.tiles.counts cimport sort_kinds, sort_tiles, with_tile, without_tile

cdef tuple _DISCARDED, _DREW, _ONLY, _TILE_SLOTS, _DISCARD_SLOTS, _ASKED, _PASSED, _CHIS, _PONS
cdef dict _CLAIMS
cdef object PASS, Answered, Chi
cdef bytes KIND_OF

cpdef plain_discard(int seat, int tile, bint drawn)
cpdef drew(int seat, int tile)
cpdef asking(int seats)
cpdef call_of(call, int lowest, bint red)
@cython.locals(claim=str)
cpdef answer_of(int seat, action)
cpdef tuple only_seat(int seat)
cpdef tuple each_discard(bytes hand)
cpdef tuple tiles_of(bytes hand)
@cython.locals(red=int)
cpdef bytes kinds_of(bytes hand)
