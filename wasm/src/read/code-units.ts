/** A text's UTF-16 code units. Hot loops read these several times faster than they can call `charCodeAt`. */
export function codeUnits(text: string, units = new Uint16Array(text.length)): Uint16Array {
  for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
  return units;
}

/** The same for one long text after another. Each result is valid until the next, since fresh memory is slow. */
export class CodeUnitBuffer {
  private readonly encoder = new TextEncoder();
  private bytes = new Uint8Array();
  private units = new Uint16Array();

  of(text: string): Uint16Array {
    if (this.units.length < text.length) {
      this.bytes = new Uint8Array(2 * text.length);
      this.units = new Uint16Array(2 * text.length);
    }
    const units = this.units.subarray(0, text.length);
    // In ASCII they are the bytes, which the platform copies far quicker.
    const bytes = this.bytes.subarray(0, text.length);
    if (this.encoder.encodeInto(text, bytes).read < text.length) return codeUnits(text, units);
    units.set(bytes);
    return units;
  }
}
