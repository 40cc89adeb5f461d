cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.tiles.counts cimport lowest_bit, sort_tiles, without_tile
from paipu._ext.tiles.shanten cimport shanten, useful
from paipu._ext.tiles.shapes cimport shape_waits

cdef tuple TILES
cdef int FIRST_FLOWER, FIRST_WIND

cpdef bint is_flower(int tile) noexcept
cpdef tuple tiles_of(bytes counts)


@cython.locals(laid=cython.uchar[16], size=int, kind=str, tile=int, step=int, place=int)
cpdef bytes laid_tiles(tuple melds)


@cython.locals(kind=str, lowest=int, place=int)
cpdef bytes without_meld(bytes counts, meld)


@cython.locals(chows=tuple, rank=int)
cpdef tuple chows_with(bytes counts, int tile)


@cython.locals(copies=int, other=cython.uchar)
cpdef int copies_in(bytes row, int tile) except -1

cpdef int shanten_of(bytes counts, tuple melds, int extras) except -2


@cython.locals(bits=uint64_t, laid=bytes, waits=list, tile=int)
cpdef tuple waits_of(bytes counts, tuple melds, int extras)


@cython.locals(bits=uint64_t, tiles=list)
cpdef tuple useful_tiles(bytes counts, tuple melds, int extras)

cdef int _size(str kind) except -1
