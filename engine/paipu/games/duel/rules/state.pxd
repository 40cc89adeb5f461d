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


cdef class Character(BaseState):
    # Public fields can be set by a keyword or a sampler, in code that needs no declarations.
    cdef public int seat, health, full_health
    cdef public bint shield
    cdef public tuple keywords


@cython.final
cdef class Minion(Character):
    cdef readonly object card
    cdef public str effects
    cdef public int id, attack, new_until, spent_until, frozen_until
    cdef public bint taunt, charge

    @cython.locals(copy=Minion)
    cdef Minion clone(self)
    cpdef bint is_resting(self, int turns) noexcept
    cpdef bint can_attack(self, int turns) noexcept


@cython.final
cdef class Side(Character):
    cdef readonly str hero
    cdef readonly tuple deck, held, board, graveyard, conjured, swapping
    cdef readonly int crystals, full_crystals, drawn, fatigue
    cdef readonly bint power_used

    @cython.locals(copy=Side, minion=Minion)
    cdef Side clone(self)
    cpdef HeldCard in_hand(self, int slot)
    cpdef Minion minion(self, int place)
    cpdef Character at(self, int place)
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
    cdef readonly int first, turn, turns, minions, dying, events, winner
    cdef readonly object rules
    cdef readonly tuple to_mulligan
    cdef readonly bint has_effects, shuffles

    cpdef Side side(self, int seat)
    @cython.locals(copy=State)
    cdef State clone(self)
    @cython.locals(copy=State)
    cpdef State whole_copy(self)
    cdef Side copy_side(self, int seat)


@cython.locals(held=HeldCard)
cdef HeldCard _held(card)
@cython.locals(minion=Minion)
cpdef Minion new_minion(card, int seat, int number, int new_until)
