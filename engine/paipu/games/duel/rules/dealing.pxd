cimport cython

from paipu._ext.core.chance cimport Chance

cdef object Drew
cdef int DECK_SIZE, MOST_COPIES, OPENING_HAND
cdef str _LETTERS

@cython.locals(seat=int, depth=int)
cpdef tuple start(rules, setup, Chance chance, options=*)
@cython.locals(cost=int, attack=int)
cpdef tuple random_pool(Chance chance)
@cython.locals(room=int, least=int, copies=int, _=int)
cdef tuple _random_deck(tuple pool, Chance chance)
cdef int _between(int least, int most, Chance chance) except -1
cdef _drew(deck, int depth)
