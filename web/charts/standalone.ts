import { render } from "lit";
import { picture, type Figure } from "./figure";
import { BACKGROUND } from "./palette";

/** Saved files have one size, whatever the screen. */
const WIDTH = 600;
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

/** Draws the figure afresh in the light theme. `themed` is a node that inherits the theme's tokens. */
export function toSvg(figure: Figure, themed: ParentNode): Blob {
  const stage = document.createElement("div");
  stage.hidden = true;
  stage.style.colorScheme = "light";
  render(picture(figure, WIDTH, figure.legend), stage);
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
