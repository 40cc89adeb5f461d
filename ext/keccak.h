/* SHAKE-256 (FIPS 202). Setting up hashlib for each stream costs twice what the hashing does. */
#include <stddef.h>
#include <stdint.h>

#define SHAKE_BLOCK 136
#ifdef __GNUC__
#define UNROLLED _Pragma("GCC unroll 25")
#else
#define UNROLLED
#endif

static inline uint64_t turned(uint64_t lane, int bits) {
    return lane << bits | lane >> (-bits & 63);
}

/* The lane at column x and row y is lanes[x + 5 * y]. */
static void permute(uint64_t lanes[25]) {
    static const int TURNS[25] = {0,  1,  62, 28, 27, 36, 44, 6,  55, 20, 3,  10, 43,
                                  25, 39, 41, 45, 15, 21, 8,  18, 2,  61, 56, 14};
    static const uint64_t ROUNDS[24] = {
        0x0000000000000001, 0x0000000000008082, 0x800000000000808A, 0x8000000080008000,
        0x000000000000808B, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009,
        0x000000000000008A, 0x0000000000000088, 0x0000000080008009, 0x000000008000000A,
        0x000000008000808B, 0x800000000000008B, 0x8000000000008089, 0x8000000000008003,
        0x8000000000008002, 0x8000000000000080, 0x000000000000800A, 0x800000008000000A,
        0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008,
    };
    uint64_t parity[5], moved[25];
    for (int round = 0; round < 24; round++) {
        UNROLLED for (int x = 0; x < 5; x++)
            parity[x] = lanes[x] ^ lanes[x + 5] ^ lanes[x + 10] ^ lanes[x + 15] ^ lanes[x + 20];
        UNROLLED for (int at = 0; at < 25; at++) {
            int x = at % 5, y = at / 5;
            uint64_t mixed = lanes[at] ^ parity[(x + 4) % 5] ^ turned(parity[(x + 1) % 5], 1);
            moved[y + 5 * ((2 * x + 3 * y) % 5)] = turned(mixed, TURNS[at]);
        }
        UNROLLED for (int at = 0; at < 25; at++) {
            int row = at - at % 5;
            lanes[at] = moved[at] ^ (~moved[row + (at + 1) % 5] & moved[row + (at + 2) % 5]);
        }
        lanes[0] ^= ROUNDS[round];
    }
}

static inline void absorb(uint64_t lanes[25], size_t *place, unsigned char byte) {
    lanes[*place / 8] ^= (uint64_t)byte << 8 * (*place % 8);
    if (++*place == SHAKE_BLOCK) {
        permute(lanes);
        *place = 0;
    }
}

/* Begins the hash of `key` and then `index` in four bytes. */
static void shake_begin(uint64_t lanes[25], const unsigned char *key, size_t size, uint32_t index) {
    size_t place = 0;
    for (int at = 0; at < 25; at++) lanes[at] = 0;
    for (size_t at = 0; at < size; at++) absorb(lanes, &place, key[at]);
    for (int shift = 24; shift >= 0; shift -= 8)
        absorb(lanes, &place, (unsigned char)(index >> shift));
    lanes[place / 8] ^= (uint64_t)0x1F << 8 * (place % 8);
    lanes[SHAKE_BLOCK / 8 - 1] ^= (uint64_t)0x80 << 56;
}

static void shake_next(uint64_t lanes[25], unsigned char block[SHAKE_BLOCK]) {
    permute(lanes);
    for (int at = 0; at < SHAKE_BLOCK / 8; at++) {
        uint64_t lane = lanes[at];
        UNROLLED for (int byte = 0; byte < 8; byte++)
            block[8 * at + byte] = (unsigned char)(lane >> 8 * byte);
    }
}
