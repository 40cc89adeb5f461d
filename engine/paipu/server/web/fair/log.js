// Reads a .paipu file into its events, each with the bytes that the digest is taken over.

/** @typedef {{tag: number, fields: any[], bytes: Uint8Array}} StoredEvent */

/** As much of msgpack as events use. */
class Unpacker {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @param {number} size */
  take(size) {
    if (this.at + size > this.bytes.length) throw new RangeError("the log is cut short");
    return this.bytes.subarray(this.at, (this.at += size));
  }

  /** @param {number} size */
  number(size, signed = false) {
    const whole = this.take(size).reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
    return Number(signed ? BigInt.asIntN(8 * size, whole) : whole);
  }

  arraySize() {
    const kind = this.number(1);
    if (kind >> 4 === 9) return kind & 15;
    if (kind === 0xdc || kind === 0xdd) return this.number(2 << (kind - 0xdc));
    throw new RangeError(`byte ${this.at - 1} of the log begins no array`);
  }

  /** @param {number} count @returns {any[]} */
  values(count) {
    const values = [];
    while (values.length < count) values.push(this.value());
    return values;
  }

  /** @param {number} count */
  map(count) {
    const entries = [];
    while (entries.length < count) entries.push(this.values(2));
    return Object.fromEntries(entries);
  }

  /** @param {number} size */
  text(size) {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.take(size));
  }

  /** @returns {any} */
  value() {
    const kind = this.number(1);
    if (kind < 0x80) return kind;
    if (kind < 0x90) return this.map(kind & 15);
    if (kind < 0xa0) return this.values(kind & 15);
    if (kind < 0xc0) return this.text(kind & 31);
    if (kind >= 0xe0) return kind - 256;
    if (kind === 0xc0) return null;
    if (kind === 0xc2 || kind === 0xc3) return kind === 0xc3;
    if (kind >= 0xc4 && kind <= 0xc6) return this.take(this.number(1 << (kind - 0xc4)));
    if (kind === 0xcb) return new DataView(this.take(8).slice().buffer).getFloat64(0);
    if (kind >= 0xcc && kind <= 0xd3) return this.number(1 << (kind & 3), kind >= 0xd0);
    if (kind >= 0xd9 && kind <= 0xdb) return this.text(this.number(1 << (kind - 0xd9)));
    if (kind === 0xdc || kind === 0xdd) return this.values(this.number(2 << (kind - 0xdc)));
    if (kind === 0xde || kind === 0xdf) return this.map(this.number(2 << (kind - 0xde)));
    throw new RangeError(`byte ${this.at - 1} of the log begins nothing that an event holds`);
  }
}

/** Checksums are passed over: the digest covers every event. @param {Uint8Array} file */
export function readLog(file) {
  const reader = new Unpacker(file);
  if (String(reader.value()) !== "paipu,1")
    throw new RangeError("it is not a paipu log of format 1");
  /** @type {StoredEvent[]} */
  const events = [];
  while (reader.at < file.length) {
    reader.values(reader.arraySize() - 1);
    for (let left = reader.arraySize(); left > 0; left--) {
      const start = reader.at;
      const [tag, ...fields] = reader.values(reader.arraySize());
      events.push({ tag, fields, bytes: file.subarray(start, reader.at) });
    }
  }
  return events;
}
