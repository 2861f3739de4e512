/** A WebAssembly module whose one function holds a SIMD constant inside a `try`: the two features the core needs. */
const probe = Uint8Array.from([
  ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // header
  ...[1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0], // one function, of type () -> ()
  ...[10, 26, 1, 24, 0, 0x06, 0x40], // its code: try
  ...[0xfd, 12, ...new Uint8Array(16), 0x1a, 0x0b, 0x0b], // v128.const 0, drop, end, end
]);

export function isSupported(): boolean {
  return (
    typeof WebAssembly === "object" &&
    WebAssembly.validate(probe) &&
    CSS.supports("color", "light-dark(red, red)") &&
    CSS.supports("selector(:has(a))")
  );
}
