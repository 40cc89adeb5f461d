from libc.stdint cimport uint64_t

cpdef uint64_t mask_of(cards) except? 0
cpdef uint64_t counts_of(uint64_t mask) noexcept
cpdef int size_of(uint64_t mask) noexcept
cpdef tuple sorted_cards(uint64_t mask, tuple deck)
cpdef uint64_t take(uint64_t mask, uint64_t counts) noexcept
cpdef uint64_t without(uint64_t mask, uint64_t cards) noexcept
cpdef uint64_t select(uint64_t hand, counts, suited) except? 1
