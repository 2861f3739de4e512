import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { detect } from "chardetng-wasm/dist/chardetng_wasm.js";

/** Firefox's detector, which was made for short texts. Like Firefox, it leaves a byte order mark to the standard. */
export const charset = { detect: (bytes: Uint8Array): string => getBOMEncoding(bytes) ?? detect(bytes) };
