cimport cython

from paipu._ext.duel.tuples cimport inserted, without
from paipu.core.model.state cimport BaseState

cdef int HERO

cpdef int with_place(int places, int place) noexcept
cpdef bint has_place(int places, int place) noexcept


@cython.final
cdef class HeldCard(BaseState):
    cdef readonly object card
    cdef readonly int cost


@cython.final
cdef class Minion(BaseState):
    cdef readonly object card
    cdef readonly tuple keywords
    # A keyword sets these on a minion that is arriving, in code that needs no declarations.
    cdef public int attack, health, rests_until, frozen_until
    cdef public bint taunt, shield

    @cython.locals(copy=Minion)
    cdef Minion clone(self)
    cpdef bint can_attack(self, int turns) noexcept


@cython.final
cdef class Side(BaseState):
    cdef readonly str hero
    cdef readonly tuple deck, held, board, graveyard
    cdef readonly int health, crystals, full_crystals, drawn, fatigue
    cdef readonly bint power_aimed, power_conjures, power_used

    @cython.locals(copy=Side, minion=Minion)
    cdef Side clone(self)
    cpdef HeldCard in_hand(self, int slot)
    cpdef Minion minion(self, int place)
    @cython.locals(slots=int, slot=int, held=HeldCard)
    cpdef int affordable(self) except -1
    @cython.locals(places=int, place=int, minion=Minion)
    cpdef int attackers(self, int turns) except -1
    @cython.locals(everything=int, taunts=int, place=int, minion=Minion)
    cpdef int targets(self) except -1
    cpdef bint has_taunt(self) except -1
    cdef set_hand(self, tuple cards)
    cdef add_to_hand(self, card)
    cdef remove_from_hand(self, int slot)
    cdef add_to_graveyard(self, card)


@cython.final
cdef class State(BaseState):
    cdef readonly Side side0, side1
    cdef readonly int turn, turns, winner

    cpdef Side side(self, int seat)
    @cython.locals(copy=State)
    cdef State clone(self)
    cdef Side copy_side(self, int seat)


@cython.locals(held=HeldCard)
cdef HeldCard _held(card)
@cython.locals(minion=Minion)
cpdef Minion new_minion(card, int rests_until)
