const encoder = new TextEncoder();

/** A text's UTF-16 code units. Hot loops read these several times faster than they can call `charCodeAt`. */
export function codeUnits(text: string): Uint16Array {
  // In ASCII they are the bytes, which the platform copies far quicker, if the text repays the call.
  const bytes = text.length > 1000 ? encoder.encode(text) : undefined;
  if (bytes?.length === text.length) return new Uint16Array(bytes);
  const units = new Uint16Array(text.length);
  for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
  return units;
}
