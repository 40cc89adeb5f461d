from paipu._ext.duel.selection cimport Selection, new_selection

cdef tuple _ACTIONS
cdef int FULL_BOARD, FULL_HAND, HERO
cdef int _END, _SUMMONS, _ATTACKS, _POWER, _POWERS_ON_MINE, _POWERS_ON_THEIRS, _DISCARDS

# Returning an int is cheaper than returning None.
cpdef Selection no_actions()
cpdef int offer_end(Selection actions) except -1
cpdef int offer_summons(Selection actions, int slots, int last_place) except -1
cpdef int offer_attacks(Selection actions, int attackers, int targets) except -1
cpdef int offer_power(Selection actions) except -1
cpdef int offer_aimed_powers(Selection actions, int my_minions, int their_minions) except -1
cpdef int offer_discards(Selection actions) except -1
cdef int _from_to(int first, int last) noexcept
cdef int _on_board(int places) except -1
cpdef list casts(int slot, list aims)
cpdef list aimed_summons(int slot, int last_place, list aims)
