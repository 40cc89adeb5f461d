from paipu._ext.core.memo cimport Memo

cdef tuple _ENDINGS
cdef Memo _BEGINNINGS, _DAMAGE

cpdef turn_ended(int seat)
cpdef turn_began(int seat, int crystals)
cpdef damaged(int seat, int place, int amount, int health)
