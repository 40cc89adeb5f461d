cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.tiles.counts cimport lowest_bit, sort_tiles
from paipu._ext.tiles.shanten cimport shanten, useful
from paipu._ext.tiles.shapes cimport shape_waits

cdef tuple TILES

cpdef tuple tiles_of(bytes counts)


@cython.locals(laid=cython.uchar[16], size=int, kind=str, tile=int, step=int, place=int)
cpdef bytes laid_tiles(tuple melds)


@cython.locals(copies=int, other=cython.uchar)
cpdef int copies_laid(bytes laid, int tile) except -1

cpdef int shanten_of(bytes counts, tuple melds) except -2


@cython.locals(bits=uint64_t, laid=bytes, waits=list, tile=int)
cpdef tuple waits_of(bytes counts, tuple melds)


@cython.locals(bits=uint64_t, tiles=list)
cpdef tuple useful_tiles(bytes counts, tuple melds)
