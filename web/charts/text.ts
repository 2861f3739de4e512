export const FONT_SIZE = 12;

/** A host's font, or the one that opens a saved file, may be wider than the one measured. */
const SLACK = 1.06;
let ruler: CanvasRenderingContext2D | undefined;

export function textWidth(text: string): number {
  if (!ruler) {
    ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
    ruler.font = `${FONT_SIZE}px system-ui, sans-serif`;
  }
  return ruler.measureText(text).width * SLACK;
}

export function widest(texts: string[]): number {
  return Math.ceil(Math.max(0, ...texts.map(textWidth)));
}

/** Puts a label on one line and cuts out its middle, as labels often differ only at one end. */
export function shorten(label: string, width: number): string {
  const letters = Array.from(label.replace(/\s+/g, " "));
  let text = letters.join("");
  // No letter is narrower than 2 px, which bounds the search on a very long label.
  for (let kept = Math.min(letters.length, Math.ceil(width / 2)) - 1; kept > 0; kept--) {
    if (textWidth(text) <= width) break;
    const tail = Math.floor(kept / 3);
    text = [...letters.slice(0, kept - tail), "…", ...letters.slice(letters.length - tail)].join("");
  }
  return text;
}

/** Breaks a text between words. A word that is wider than `width` gets a line to itself. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const longer = `${lines.at(-1) ?? ""} ${word}`;
    if (lines.length > 0 && textWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
