/* Linked into each extension: reports the edges that it takes to libFuzzer.
 * GCC has only the trace-pc kind of coverage, and libFuzzer reads only counters. */

#include <stdint.h>

enum { EDGES = 4096 };

static uint8_t counters[EDGES];
static uintptr_t places[2 * EDGES];

void __sanitizer_cov_8bit_counters_init(uint8_t *start, uint8_t *end);
void __sanitizer_cov_pcs_init(const uintptr_t *start, const uintptr_t *end);

__attribute__((constructor)) static void announce(void) {
    __sanitizer_cov_8bit_counters_init(counters, counters + EDGES);
    __sanitizer_cov_pcs_init(places, places + 2 * EDGES);
}

__attribute__((visibility("hidden"))) void __sanitizer_cov_trace_pc(void) {
    uintptr_t offset = (uintptr_t)__builtin_return_address(0) - (uintptr_t)counters;
    counters[(offset * 0x9E3779B97F4A7C15u >> 32) % EDGES] = 1;
}
