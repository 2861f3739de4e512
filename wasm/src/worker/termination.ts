// Chromium lets a busy worker run on for two seconds after `terminate()`, but fails its synchronous
// requests at once. So a long task now and then reads a byte from a `blob:` address, which is in memory.

let address: string | undefined;
/** Unknown until the first read. A page's security policy may forbid it, and then the task is left to run. */
let readable: boolean | undefined = navigator.userAgent.includes("Chrome/") ? undefined : false;

export function throwIfTerminated(): void {
  if (readable === false) return;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", (address ??= URL.createObjectURL(new Blob(["."]))), false);
    request.send();
    readable = true;
  } catch (error) {
    if (readable) throw error;
    readable = false;
  }
}
