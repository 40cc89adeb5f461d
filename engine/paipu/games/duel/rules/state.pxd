cimport cython

from paipu.core.model.state cimport BaseState

cdef int HERO


@cython.final
cdef class Minion(BaseState):
    cdef readonly object card
    # A keyword sets these on a minion that is arriving, in code that needs no declarations.
    cdef public int attack, health, rests_until, frozen_until
    cdef public bint taunt, shield

    @cython.locals(copy=Minion)
    cdef Minion clone(self)
    cpdef bint can_attack(self, int turns) noexcept


@cython.final
cdef class Side(BaseState):
    cdef readonly str hero
    cdef readonly tuple deck, hand, board, graveyard
    cdef readonly int health, crystals, full_crystals, drawn, fatigue
    cdef readonly bint power_used

    @cython.locals(copy=Side, minion=Minion)
    cdef Side clone(self)
    cpdef Minion minion(self, int place)
    cpdef bint has_taunt(self) except -1
    @cython.locals(minion=Minion, taunts=int, bit=int)
    cpdef int targets(self) except -1


@cython.final
cdef class State(BaseState):
    cdef readonly Side side0, side1
    cdef readonly int turn, turns, winner

    cpdef Side side(self, int seat)
    @cython.locals(copy=State)
    cdef State clone(self)
    cdef Side copy_side(self, int seat)


@cython.locals(minion=Minion)
cpdef Minion new_minion(card, int rests_until)
