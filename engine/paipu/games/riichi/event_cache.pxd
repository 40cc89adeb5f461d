from paipu._ext.tiles.counts cimport sort_kinds, sort_tiles, with_tile, without_tile

cdef tuple _DISCARDED, _DREW, _ONLY, _TILE_SLOTS, _DISCARD_SLOTS
cdef bytes KIND_OF

cpdef plain_discard(int seat, int tile, bint drawn)
cpdef drew(int seat, int tile)
cpdef tuple only_seat(int seat)
cpdef tuple each_discard(bytes hand)
cpdef tuple tiles_of(bytes hand)
cpdef bytes kinds_of(bytes hand)
