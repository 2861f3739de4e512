import { nothing, svg, type SVGTemplateResult } from "lit";
import type { Exploration } from "../../wasm/src";
import type { Figure, LegendItem } from "../charts/figure";
import { compact } from "../charts/numbers";
import { BACKGROUND, TEXT } from "../charts/palette";
import { drawMarks, legendItem, marks, pathPoint, rowMarks, type Pixel } from "./marks";
import { drawPlane, extentOf, type Axes, type Plane } from "./plane";
import type { Space } from "./scene";

export interface SpaceOptions {
  showsSynthetic: boolean;
  /** The index of the point under the pointer, in either space. */
  pointed?: number;
  onPoint(index: number | undefined): void;
}

/** How near the pointer must come to a point, in px. */
const REACH = 16;

export function spacesLegend({ labels, rare }: Exploration, showsSynthetic: boolean): LegendItem[] {
  return [
    legendItem(marks.common, labels[1 - rare]),
    ...rowMarks.slice(1).map((mark) => legendItem(mark)),
    ...(showsSynthetic ? [legendItem(marks.synthetic)] : []),
  ];
}

function tally({ kinds, synthetic }: Space): string {
  const [, safe, danger, noise] = rowMarks.map((_, kind) => kinds.filter((each) => each === kind).length);
  return `${safe} safe, ${danger} in danger, ${noise} noise, ${synthetic.length / 2} synthetic`;
}

/** The segments that synthetic rows lie on, and the rows themselves. */
function drawSynthetic({ parents, synthetic }: Space, pixels: Pixel[], plane: Plane): SVGTemplateResult {
  const segments = new Set<string>();
  for (let i = 0; i < parents.length; i += 2) {
    segments.add(`M${pathPoint(pixels[parents[i]])}L${pathPoint(pixels[parents[i + 1]])}`);
  }
  return svg`<path d=${[...segments].join("")} fill="none" stroke=${marks.synthetic.fill} stroke-opacity="0.3" />
    ${drawMarks(marks.synthetic, plane.pixels(synthetic), plane.zoom)}`;
}

function drawPointed([x, y]: Pixel, label: string, side: number): SVGTemplateResult {
  const toLeft = x > side / 2;
  return svg`<circle cx=${x} cy=${y} r="9" fill="none" stroke=${TEXT} stroke-width="1.5" />
    <text x=${x + (toLeft ? -14 : 14)} y=${y} dy="0.35em" text-anchor=${toLeft ? "end" : "start"} font-weight="600"
      stroke=${BACKGROUND} stroke-width="4" stroke-linejoin="round" paint-order="stroke">${label}</text>`;
}

function nearest(event: PointerEvent, pixels: Pixel[], side: number): number | undefined {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const [atX, atY] = [event.clientX - box.left, event.clientY - box.top].map((px) => (px * side) / box.width);
  const distances = pixels.map(([x, y]) => Math.hypot(x - atX, y - atY));
  const least = Math.min(...distances);
  return least <= REACH ? distances.indexOf(least) : undefined;
}

export function nextRareRow(
  { input: { kinds } }: Exploration,
  from: number | undefined,
  direction: 1 | -1,
): number | undefined {
  const rare = [...kinds.keys()].filter((index) => rowMarks[kinds[index]] !== marks.common);
  const inOrder = direction > 0 ? rare : rare.reverse();
  return inOrder.find((index) => from !== undefined && (index - from) * direction > 0) ?? inOrder.at(0);
}

function kindOf({ kinds }: Space, index: number): string {
  return rowMarks[kinds[index]].label.toLowerCase();
}

export function pointedInWords({ rows, input, feature }: Exploration, index: number): string {
  return `Row ${rows[index]} is ${kindOf(input, index)} in the input space, and ${kindOf(feature, index)} in the feature space.`;
}

function drawSpace(scene: Exploration, space: Space, options: SpaceOptions, plane: Plane): SVGTemplateResult {
  const { showsSynthetic, pointed, onPoint } = options;
  const pixels = plane.pixels(space.points);
  const [common, ...rare] = rowMarks.map((mark, kind) =>
    drawMarks(
      mark,
      pixels.filter((_, index) => space.kinds[index] === kind),
      plane.zoom,
    ),
  );
  const point = (event: PointerEvent): void => onPoint(nearest(event, pixels, plane.side));
  const label = (index: number): string => `Row ${scene.rows[index]}: ${kindOf(space, index)}`;
  // A finger leaves as soon as it has tapped.
  const leave = ({ pointerType }: PointerEvent): void => {
    if (pointerType === "mouse") onPoint(undefined);
  };
  return svg`${common} ${showsSynthetic ? drawSynthetic(space, pixels, plane) : nothing} ${rare}
    ${pointed === undefined ? nothing : drawPointed(pixels[pointed], label(pointed), plane.side)}
    <rect width=${plane.side} height=${plane.side} fill="none" pointer-events="all"
      @pointermove=${point} @pointerdown=${point} @pointerleave=${leave} />`;
}

function spaceFigure(
  scene: Exploration,
  space: Space,
  { title, method }: { title: string; method: string },
  axes: Axes,
  options: SpaceOptions,
): Figure {
  return {
    title,
    hint: `As ${method} samples it: ${tally(space)}`,
    legend: spacesLegend(scene, options.showsSynthetic),
    sharedLegend: true,
    table: () => [
      ["Rare row", "Kind", axes.x, axes.y],
      ...[...space.kinds.entries()]
        .filter(([, kind]) => rowMarks[kind] !== marks.common)
        .map(([index, kind]) => [
          `${scene.rows[index]}`,
          rowMarks[kind].label,
          ...Array.from(space.points.subarray(2 * index, 2 * index + 2), (at) =>
            axes.ticks ? `${at}` : compact(at),
          ),
        ]),
    ],
    draw: (width) =>
      drawPlane(width, extentOf(space.points), axes, (plane) => drawSpace(scene, space, options, plane)),
  };
}

/** The same rows before and after the empirical kernel map, each with its own Borderline-SMOTE. */
export function spaceFigures(scene: Exploration, options: SpaceOptions): Figure[] {
  const [x, y] = scene.twoFeatures ? scene.features : ["Principal component 1", "Principal component 2"];
  const leading = { x: "Dimension 1", y: "Dimension 2", ticks: false };
  return [
    spaceFigure(
      scene,
      scene.input,
      { title: "Input space", method: "bs" },
      { x, y, ticks: scene.twoFeatures },
      options,
    ),
    spaceFigure(scene, scene.feature, { title: "Empirical feature space", method: "bks" }, leading, options),
  ];
}
