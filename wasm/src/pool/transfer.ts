const smallestTransfer = 2 ** 16;
const sliceBytes = 2 ** 22;
const longestWalk = 1000;

type TypedArray = Float64Array | Float32Array | Int32Array | Uint8Array;

function isLarge(value: unknown): value is TypedArray {
  return ArrayBuffer.isView(value) && value.byteLength >= smallestTransfer;
}

/** Whether large typed arrays may lie inside. Lists of strings, of numbers or of columns are not worth a walk. */
function isContainer(value: unknown): value is Record<string, unknown> {
  if (Array.isArray(value)) return typeof value[0] === "object" && value.length <= longestWalk;
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function largeArrays(value: unknown): TypedArray[] {
  if (isLarge(value)) return [value];
  return isContainer(value) ? Object.values(value).flatMap(largeArrays) : [];
}

/** The buffers in `value` that are better moved than copied. */
export function buffersOf(value: unknown): ArrayBuffer[] {
  return [...new Set(largeArrays(value).map(({ buffer }) => buffer as ArrayBuffer))];
}

/** Ends the current task of the event loop. Unlike a timer, a message is not throttled in a hidden tab. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

function replaced(value: unknown, copies: Map<unknown, TypedArray>): unknown {
  if (!isContainer(value)) return copies.get(value) ?? value;
  if (Array.isArray(value)) return value.map((item) => replaced(item, copies));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, replaced(item, copies)]));
}

/**
 * A copy of `value` whose large arrays can be moved to a worker. `postMessage` would copy them in one go,
 * which freezes a page; this copies a slice at a time.
 */
export async function movableCopy<T>(value: T): Promise<{ copy: T; transfer: ArrayBuffer[] }> {
  const copies = new Map<unknown, TypedArray>();
  let sinceBreath = 0;
  for (const array of new Set(largeArrays(value))) {
    // Node's Buffer is a Uint8Array whose constructor is deprecated.
    const Type =
      array instanceof Uint8Array ? Uint8Array : (array.constructor as new (length: number) => TypedArray);
    const copy = new Type(array.length);
    const step = sliceBytes / array.BYTES_PER_ELEMENT;
    for (let start = 0; start < array.length; start += step) {
      const slice = array.subarray(start, start + step);
      copy.set(slice, start);
      sinceBreath += slice.byteLength;
      if (sinceBreath >= sliceBytes) {
        sinceBreath = 0;
        await breathe();
      }
    }
    copies.set(array, copy);
  }
  const transfer = [...copies.values()].map(({ buffer }) => buffer as ArrayBuffer);
  return { copy: copies.size > 0 ? (replaced(value, copies) as T) : value, transfer };
}
