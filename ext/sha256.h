/* SHA-256 (FIPS 180-4) with the processor's own instructions, where it has them.
 * hashlib spends three times as long setting up a short hash as it does hashing. */
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__GNUC__) && defined(__x86_64__)
#include <cpuid.h>
#include <immintrin.h>

static int has_sha_instructions(void) {
    unsigned int a, b, c, d;
    return __get_cpuid_count(7, 0, &a, &b, &c, &d) && b & bit_SHA;
}

static const uint32_t SHA_ROUNDS[64] = {
    0x428A2F98, 0x71374491, 0xB5C0FBCF, 0xE9B5DBA5, 0x3956C25B, 0x59F111F1, 0x923F82A4, 0xAB1C5ED5,
    0xD807AA98, 0x12835B01, 0x243185BE, 0x550C7DC3, 0x72BE5D74, 0x80DEB1FE, 0x9BDC06A7, 0xC19BF174,
    0xE49B69C1, 0xEFBE4786, 0x0FC19DC6, 0x240CA1CC, 0x2DE92C6F, 0x4A7484AA, 0x5CB0A9DC, 0x76F988DA,
    0x983E5152, 0xA831C66D, 0xB00327C8, 0xBF597FC7, 0xC6E00BF3, 0xD5A79147, 0x06CA6351, 0x14292967,
    0x27B70A85, 0x2E1B2138, 0x4D2C6DFC, 0x53380D13, 0x650A7354, 0x766A0ABB, 0x81C2C92E, 0x92722C85,
    0xA2BFE8A1, 0xA81A664B, 0xC24B8B70, 0xC76C51A3, 0xD192E819, 0xD6990624, 0xF40E3585, 0x106AA070,
    0x19A4C116, 0x1E376C08, 0x2748774C, 0x34B0BCB5, 0x391C0CB3, 0x4ED8AA4A, 0x5B9CCA4F, 0x682E6FF3,
    0x748F82EE, 0x78A5636F, 0x84C87814, 0x8CC70208, 0x90BEFFFA, 0xA4506CEB, 0xBEF9A3F7, 0xC67178F2,
};

/* Loads four words, each from four bytes with the highest first. */
#define WORDS_AT(bytes) \
    _mm_shuffle_epi8(_mm_loadu_si128((const __m128i *)(bytes)), \
                     _mm_set_epi64x(0x0C0D0E0F08090A0B, 0x0405060700010203))

/* The instructions keep the working words as ABEF and CDGH. */
__attribute__((target("sha,ssse3")))
static void compress(__m128i state[2], const unsigned char *block, size_t blocks) {
    for (; blocks; blocks--, block += 64) {
        __m128i abef = state[0], cdgh = state[1], words[4];
        _Pragma("GCC unroll 16") for (int at = 0; at < 16; at++) {
            __m128i *next = &words[at % 4];
            if (at < 4) {
                *next = WORDS_AT(block + 16 * at);
            } else {
                __m128i last = words[(at + 3) % 4];
                __m128i seven_back = _mm_alignr_epi8(last, words[(at + 2) % 4], 4);
                __m128i begun = _mm_sha256msg1_epu32(*next, words[(at + 1) % 4]);
                *next = _mm_sha256msg2_epu32(_mm_add_epi32(begun, seven_back), last);
            }
            __m128i sums = _mm_add_epi32(*next, _mm_loadu_si128((const __m128i *)SHA_ROUNDS + at));
            cdgh = _mm_sha256rnds2_epu32(cdgh, abef, sums);
            abef = _mm_sha256rnds2_epu32(abef, cdgh, _mm_unpackhi_epi64(sums, sums));
        }
        state[0] = _mm_add_epi32(state[0], abef);
        state[1] = _mm_add_epi32(state[1], cdgh);
    }
}

__attribute__((target("sha,ssse3")))
static void sha256_of(const unsigned char *data, size_t size, unsigned char digest[32]) {
    __m128i state[2] = {_mm_set_epi32(0x6A09E667, 0xBB67AE85, 0x510E527F, 0x9B05688C),
                        _mm_set_epi32(0x3C6EF372, 0xA54FF53A, 0x1F83D9AB, 0x5BE0CD19)};
    unsigned char last[128] = {0};
    size_t rest = size % 64, padded = rest < 56 ? 64 : 128;
    uint64_t bits = __builtin_bswap64((uint64_t)size * 8);
    memcpy(last, data + size - rest, rest);
    last[rest] = 0x80;
    memcpy(last + padded - 8, &bits, 8);
    compress(state, data, size / 64);
    compress(state, last, padded / 64);
    __m128i reversed = _mm_set_epi64x(0x0001020304050607, 0x08090A0B0C0D0E0F);
    __m128i abcd = _mm_unpackhi_epi64(state[1], state[0]);
    __m128i efgh = _mm_unpacklo_epi64(state[1], state[0]);
    _mm_storeu_si128((__m128i *)digest, _mm_shuffle_epi8(abcd, reversed));
    _mm_storeu_si128((__m128i *)digest + 1, _mm_shuffle_epi8(efgh, reversed));
}
#else
static int has_sha_instructions(void) { return 0; }
static void sha256_of(const unsigned char *data, size_t size, unsigned char digest[32]) {}
#endif
