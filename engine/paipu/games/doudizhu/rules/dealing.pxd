cimport cython

from paipu._ext.core.chance cimport Chance
from paipu._ext.doudizhu.hands cimport mask_of, sorted_cards

cpdef tuple start(rules, setup, Chance chance, options=*)
@cython.locals(deck=list)
cpdef deal(rules, arranged, Chance chance)
cdef tuple _sorted(list cards)
