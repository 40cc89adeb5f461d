// A game's stream of chance, as docs/log-format.md specifies it.

import { concat, uint32 } from "./bytes.js";
import { shake256 } from "./shake256.js";

export class Chance {
  #stream;

  /** @param {Uint8Array} key @param {number} index 0 for the deal, then the number of the action */
  constructor(key, index) {
    this.#stream = shake256(concat(key, uint32(index)));
  }

  /** @param {number} bound */
  below(bound) {
    if (!(bound >= 1 && bound <= 2 ** 32)) throw new RangeError("a bound is from 1 to 2**32");
    if (bound === 1) return 0;
    const width = bound <= 256 ? 1 : 4;
    const fair = 256 ** width - (256 ** width % bound);
    for (;;) {
      let drawn = 0;
      for (let byte = 0; byte < width; byte++) drawn = drawn * 256 + this.#stream.next().value;
      if (drawn < fair) return drawn % bound;
    }
  }

  /** @template T @param {Iterable<T>} pile */
  shuffle(pile) {
    const cards = [...pile];
    for (let place = cards.length - 1; place > 0; place--) {
      const other = this.below(place + 1);
      [cards[place], cards[other]] = [cards[other], cards[place]];
    }
    return cards;
  }
}
