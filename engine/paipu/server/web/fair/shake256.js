// SHAKE-256 (FIPS 202), which no browser offers. A deal needs a few blocks, so lanes are BigInts.

const RATE = 136;

/** @param {bigint} lane @param {number} bits */
const turn = (lane, bits) =>
  BigInt.asUintN(64, (lane << BigInt(bits)) | (lane >> BigInt(64 - bits)));

/** Keccak-f[1600]; lane (x, y) is at x + 5y. @param {BigUint64Array} lanes */
function permute(lanes) {
  const five = [0, 1, 2, 3, 4];
  let register = 1;
  for (let round = 0; round < 24; round++) {
    // θ
    const parity = five.map((x) => five.reduce((sum, y) => sum ^ lanes[x + 5 * y], 0n));
    for (let at = 0; at < 25; at++)
      lanes[at] ^= parity[(at + 4) % 5] ^ turn(parity[(at + 1) % 5], 1);
    // ρ and π
    let [x, y, carried] = [1, 0, lanes[1]];
    for (let step = 1; step <= 24; step++) {
      [x, y] = [y, (2 * x + 3 * y) % 5];
      [carried, lanes[x + 5 * y]] = [
        lanes[x + 5 * y],
        turn(carried, ((step * (step + 1)) / 2) % 64),
      ];
    }
    // χ
    for (let start = 0; start < 25; start += 5) {
      const row = lanes.slice(start, start + 5);
      for (const at of five) lanes[start + at] = row[at] ^ (~row[(at + 1) % 5] & row[(at + 2) % 5]);
    }
    // ι
    for (let bit = 0; bit < 7; bit++) {
      if (register & 1) lanes[0] ^= 1n << BigInt((1 << bit) - 1);
      register = (register << 1) ^ (register & 0x80 ? 0x171 : 0);
    }
  }
}

/** The endless output for `message`, a byte at a time.
 * @param {Uint8Array} message @returns {Generator<number, never>} */
export function* shake256(message) {
  const padded = new Uint8Array((Math.floor(message.length / RATE) + 1) * RATE);
  padded.set(message);
  padded[message.length] ^= 0x1f;
  padded[padded.length - 1] ^= 0x80;
  const view = new DataView(padded.buffer);
  const lanes = new BigUint64Array(25);
  for (let at = 0; at < padded.length; at += RATE) {
    for (let lane = 0; lane < RATE / 8; lane++)
      lanes[lane] ^= view.getBigUint64(at + 8 * lane, true);
    permute(lanes);
  }
  for (;;) {
    for (let at = 0; at < RATE; at++)
      yield Number((lanes[at >> 3] >> BigInt(8 * (at % 8))) & 0xffn);
    permute(lanes);
  }
}
