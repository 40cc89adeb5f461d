// SHA-256 (FIPS 180-4). Browsers withhold their own from a page served over plain HTTP.

import { concat, uint32 } from "./bytes.js";

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

/** The first 32 bits after the point in a root, found in whole numbers so that no rounding enters.
 * @param {number} prime @param {bigint} degree */
function rootBits(prime, degree) {
  const scaled = BigInt(prime) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 36n; bit; bit >>= 1n) if ((root | bit) ** degree <= scaled) root |= bit;
  return Number(root & 0xffffffffn);
}

const START = Int32Array.from(PRIMES.slice(0, 8), (prime) => rootBits(prime, 2n));
const ROUNDS = Int32Array.from(PRIMES, (prime) => rootBits(prime, 3n));

/** @param {number} word @param {number} bits */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** Mixes each whole block of `bytes` into `state`. @param {Int32Array} state @param {Uint8Array} bytes */
function absorb(state, bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const words = new Int32Array(64);
  for (let at = 0; at + 64 <= bytes.length; at += 64) {
    let [a, b, c, d, e, f, g, h] = state;
    for (let round = 0; round < 64; round++) {
      if (round < 16) {
        words[round] = view.getInt32(at + 4 * round);
      } else {
        const early = words[round - 15];
        const late = words[round - 2];
        const earlyMix = turn(early, 7) ^ turn(early, 18) ^ (early >>> 3);
        const lateMix = turn(late, 17) ^ turn(late, 19) ^ (late >>> 10);
        words[round] = words[round - 16] + earlyMix + words[round - 7] + lateMix;
      }
      const choice = (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g));
      const majority = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const sum = h + choice + ROUNDS[round] + words[round];
      [a, b, c, d, e, f, g, h] = [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
    }
    [a, b, c, d, e, f, g, h].forEach((word, place) => (state[place] += word));
  }
}

/** A running hash, whose digest can be taken at any point. */
export class Sha256 {
  #state = START.slice();
  #rest = new Uint8Array();
  #size = 0;

  /** @param {Uint8Array} bytes */
  update(bytes) {
    const pending = concat(this.#rest, bytes);
    absorb(this.#state, pending);
    this.#rest = pending.slice(pending.length - (pending.length % 64));
    this.#size += bytes.length;
    return this;
  }

  digest() {
    const state = this.#state.slice();
    const zeros = new Uint8Array((119 - this.#rest.length) % 64);
    const bits = concat(uint32(Math.floor(this.#size / 2 ** 29)), uint32(this.#size * 8));
    absorb(state, concat(this.#rest, Uint8Array.of(0x80), zeros, bits));
    return concat(...Array.from(state, uint32));
  }
}

/** @param {Uint8Array[]} parts */
export const sha256 = (...parts) => new Sha256().update(concat(...parts)).digest();
