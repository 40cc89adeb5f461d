cimport cython

from paipu.games.mahjong.scoring.tally cimport Tally

cdef tuple _LINKS
cdef int FIRST_WIND, FIRST_DRAGON


@cython.final
cdef class Sets:
    cdef unsigned char[4] tiles
    cdef int size

    @cython.locals(place=int)
    cdef add(self, int tile)


@cython.locals(sets=Sets)
cpdef Sets no_sets()


@cython.locals(low=int, middle=int, high=int)
cdef int _mixed_step(int a, int b, int c) noexcept

cdef int _pure_step(int a, int b, int c) noexcept
cdef bint _mixed_suits(int a, int b, int c) noexcept
cdef bint _is_orphan(int tile) noexcept
cdef int _link(int a, int b, bint are_chows) noexcept
cdef _of_three_chows(int a, int b, int c)
cdef _of_four_chows(int a, int b, int c, int d, int pair)
cdef _of_three_pungs(int a, int b, int c)


@cython.locals(spare=int, left_out=int, a=int, b=int, c=int)
cdef int _score_three(Tally found, Sets sets, bint are_chows) except -2


@cython.locals(
    groups=int[4], spare=int, place=int, best=int, kept=int, merged=int, first=int, second=int,
    link=int,
)
cdef _combine(Tally found, Sets sets, bint are_chows)

cpdef find_chow_fan(Tally found, Sets chows, int pair)


@cython.locals(a=int, b=int, c=int, d=int)
cpdef find_pung_fan(Tally found, Sets pungs)


@cython.locals(
    place=int, tile=int, wind=int, terminals=int, winds=int, plain_winds=int, dragons=int
)
cpdef int find_honour_fan(
    Tally found, Sets pungs, int pair, int seat_wind, int round_wind
) except -1

cpdef find_kong_fan(Tally found, int melded, int concealed, int concealed_pungs)


@cython.locals(place=int, tile=int, outside=bint, fives=bint, even=bint)
cpdef find_every_set_fan(Tally found, Sets chows, Sets pungs, int pair)
