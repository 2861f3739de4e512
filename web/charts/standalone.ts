import { render, svg } from "lit";
import { LEAST_WIDTH, picture, type Figure } from "./figure";
import { BACKGROUND, MUTED, TEXT } from "./palette";
import { wrap } from "./text";

/** A saved file takes the first of these at which no label is cut, whatever the screen. */
const WIDTHS = [600, 900, 1400, 2400];
const LINE = 16;
const PADDING = 12;
/** Over 300 dots an inch at the width of a journal's page. */
const PNG_SCALE = 4;

/** Other programs know neither custom properties nor `currentColor`. */
function fixColours(root: SVGSVGElement): void {
  const paints = ["fill", "stroke"].flatMap((name) =>
    [root, ...root.querySelectorAll(`[${name}]`)].map((element) => ({
      element,
      name,
      value: getComputedStyle(element).getPropertyValue(name),
    })),
  );
  for (const { element, name, value } of paints) element.setAttribute(name, value);
}

function addBackground(root: SVGSVGElement): void {
  const { width, height } = root.viewBox.baseVal;
  const box = { x: -PADDING, y: -PADDING, width: width + 2 * PADDING, height: height + 2 * PADDING };
  const sheet = document.createElementNS(root.namespaceURI, "rect");
  for (const [name, value] of Object.entries({ ...box, fill: BACKGROUND }))
    sheet.setAttribute(name, `${value}`);
  root.prepend(sheet);
  root.setAttribute("viewBox", Object.values(box).join(" "));
  root.setAttribute("width", `${box.width}`);
  root.setAttribute("height", `${box.height}`);
}

/** Away from the page, a figure must itself say what it shows. */
function captioned(figure: Figure): Figure {
  const title = [figure.title, ...(figure.subject ?? [])].join(" · ");
  return {
    ...figure,
    draw(room) {
      const drawing = figure.draw(room);
      const width = Math.max(drawing.width ?? room, LEAST_WIDTH);
      // Bold letters are wider than those measured.
      const titleLines = wrap(title, width * 0.9);
      const lines = [...titleLines, ...(figure.hint ? wrap(figure.hint, width) : [])];
      const top = (lines.length + 0.75) * LINE;
      const texts = lines.map((line, row) => {
        const isTitle = row < titleLines.length;
        return svg`<text y=${(row + 0.75) * LINE} font-weight=${isTitle ? 700 : 400} fill=${isTitle ? TEXT : MUTED}>${line}</text>`;
      });
      return {
        width,
        height: top + drawing.height,
        content: svg`${texts}<g transform="translate(0,${top})">${drawing.content}</g>`,
      };
    },
  };
}

function drawWhole(figure: Figure, stage: HTMLElement): void {
  for (const width of WIDTHS) {
    render(picture(captioned(figure), width, figure.legend), stage);
    if (!stage.textContent.includes("…")) return;
  }
}

/** Draws the figure afresh in the light theme. `themed` is a node that inherits the theme's tokens. */
export function toSvg(figure: Figure, themed: ParentNode): Blob {
  const stage = document.createElement("div");
  stage.hidden = true;
  stage.style.colorScheme = "light";
  drawWhole(figure, stage);
  const root = stage.firstElementChild as SVGSVGElement;
  root.setAttribute("font-family", "Helvetica, Arial, sans-serif");
  addBackground(root);
  themed.append(stage);
  fixColours(root);
  stage.remove();
  // Lit's markers are noise, and XML forbids the control characters that a label may hold.
  const text = new XMLSerializer()
    .serializeToString(root)
    .replace(/<!--.*?-->|(?!\n)[\p{Cc}\p{NChar}]/gu, "");
  return new Blob([text], { type: "image/svg+xml" });
}

export async function toPng(svgFile: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  (canvas.getContext("2d") as OffscreenCanvasRenderingContext2D).drawImage(
    image,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  return canvas.convertToBlob({ type: "image/png" });
}
