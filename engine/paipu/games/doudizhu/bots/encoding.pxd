cimport cython
from libc.stdint cimport uint64_t

from paipu._ext.doudizhu.hands cimport counts_of, mask_of

cdef object PASS, Play
cdef uint64_t _ALL

cdef list _numbers(encoder, dict by_counts, actions)
@cython.locals(
    cells=bytearray, hand=uint64_t, unseen=uint64_t, played=uint64_t, own=int, step=int, seat=int,
    all_played=tuple, bids=tuple, last=tuple, hand_sizes=tuple,
)
cdef bytearray _encode(view)
cdef _spread(bytearray cells, int start, uint64_t counts)
