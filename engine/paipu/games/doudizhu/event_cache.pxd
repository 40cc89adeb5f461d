from libc.stdint cimport uint64_t

from paipu._ext.core.memo cimport Memo
from paipu._ext.doudizhu.hands cimport size_of, sorted_cards

cdef object Played
cdef tuple DECK, _SEATS, _PASSES
cdef Memo _SMALL_PLAYS

cpdef tuple only(int seat)
cpdef tuple passed(int seat)
cpdef tuple played(int seat, uint64_t cards)
