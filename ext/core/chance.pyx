# cython: boundscheck=False, wraparound=False, cdivision=True, auto_pickle=False
"""A stream of chance from SHAKE-256, and the shuffle that draws on it."""

cimport cython
from cpython.object cimport PyObject
from cpython.sequence cimport PySequence_Fast_ITEMS
from libc.stdint cimport uint32_t, uint64_t

from paipu._errors import PaipuError


cdef extern from "keccak.h":
    enum: SHAKE_BLOCK
    void shake_begin(uint64_t* lanes, const unsigned char* key, size_t size, uint32_t index)
    void shake_next(uint64_t* lanes, unsigned char* block)

# By bound: the first byte to reject, and 2**16 / bound rounded up, which divides any byte exactly.
cdef uint32_t FAIR[257]
cdef uint32_t RECIPROCAL[257]
FAIR[:] = [0] + [256 - 256 % bound for bound in range(1, 257)]
RECIPROCAL[:] = [0] + [(65535 + bound) // bound for bound in range(1, 257)]


@cython.final
@cython.freelist(8)
cdef class Chance:
    """The stream numbered `index` under `key`. Without a key, nothing can be left to chance."""

    def __init__(self, bytes key, uint32_t index=0):
        self._key = key
        self._index = index

    def __reduce__(self):
        return _resumed, (self._key, self._index, self._blocks, self._used)

    @property
    def seeded(self):
        """False in someone else's record, where what was not shown must stay unknown."""
        return self._key is not None

    cpdef long long below(self, long long bound) except -1:
        """A number from 0 to `bound` - 1, each as likely as the next."""
        cdef uint64_t drawn, fair, span = <uint64_t>1 << 32
        cdef unsigned int byte, rest
        if bound < 1 or <uint64_t>bound > span:
            raise ValueError("a bound is from 1 to 2**32")
        if bound == 1:
            return 0
        while bound <= 256:
            byte = self._byte()
            rest = byte % <unsigned int>bound
            # The same test as `byte < 256 - 256 % bound`, with one division instead of two.
            if byte - rest + bound <= 256:
                return rest
        fair = span - span % bound
        while True:
            drawn = 0
            for _ in range(4):
                drawn = drawn << 8 | self._byte()
            if drawn < fair:
                return drawn % bound

    cpdef list shuffle(self, pile):
        """The pile in a new order, by Fisher–Yates from the last place down."""
        cdef list cards = list(pile)
        cdef PyObject** items = PySequence_Fast_ITEMS(cards)
        cdef Py_ssize_t place = len(cards) - 1, other, used
        cdef uint32_t byte, bound
        while place > 255:
            other = self.below(place + 1)
            items[place], items[other] = items[other], items[place]
            place -= 1
        # From here each draw is one byte: `below`, with no call, division or branch for each card.
        while place > 0:
            self._byte()
            used = self._used - 1
            while place > 0 and used < SHAKE_BLOCK:
                byte, bound = self._block[used], place + 1
                used += 1
                other = byte - (byte * RECIPROCAL[bound] >> 16) * bound
                other = other if byte < FAIR[bound] else place
                items[place], items[other] = items[other], items[place]
                place -= byte < FAIR[bound]
            self._used = used
        return cards

    cpdef void _restart(self, uint32_t index) noexcept:
        """Becomes the stream numbered `index` under the same key. A new one would cost more."""
        self._index = index
        self._blocks = 0

    cdef inline int _byte(self) except -1:
        if not self._blocks or self._used == SHAKE_BLOCK:
            self._extend()
        self._used += 1
        return self._block[self._used - 1]

    cdef int _extend(self) except -1:
        if self._key is None:
            raise PaipuError("this game has no seed, so its setup must give what chance decided")
        if not self._blocks:
            shake_begin(self._lanes, self._key, len(self._key), self._index)
        shake_next(self._lanes, self._block)
        self._blocks, self._used = self._blocks + 1, 0
        return 0


def _resumed(key, index, blocks, unsigned int used):
    cdef Chance chance = Chance(key, index)
    for _ in range(blocks):
        chance._extend()
    chance._used = min(used, <unsigned int>SHAKE_BLOCK)
    return chance
