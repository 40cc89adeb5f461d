/* The place of a word's lowest set bit, on every compiler. The word is not zero. */
#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>
static inline int lowest_bit(uint64_t word) {
    unsigned long place;
    _BitScanForward64(&place, word);
    return (int)place;
}
#else
static inline int lowest_bit(uint64_t word) { return __builtin_ctzll(word); }
#endif
