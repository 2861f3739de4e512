import { contours } from "d3-contour";
import { svg, type SVGTemplateResult } from "lit";
import { catalogue, type Exploration } from "../../wasm/src";
import { plural } from "../../wasm/src/presentation";
import type { Figure, LegendItem } from "../charts/figure";
import { boxSwatch } from "../charts/swatches";
import { drawMarks, legendItem, marks, pathPoint, rowMarks, type Pixel } from "./marks";
import { drawPlane, type Plane } from "./plane";
import type { Boundary } from "./scene";

const REGION_OPACITY = 0.14;

export function boundariesLegend({ labels, rare }: Exploration): LegendItem[] {
  return [
    legendItem(marks.common, labels[1 - rare]),
    legendItem(marks.rare, labels[rare]),
    legendItem(marks.support, "real rows only"),
    { label: "Called rare", swatch: boxSwatch(marks.rare.fill, REGION_OPACITY, marks.rare.fill) },
  ];
}

/** The outline of where rows are called rare. Its closing edges fall just outside the panel. */
function regionPath({ resolution, rare }: Exploration, scores: Float64Array, side: number): string {
  const towardsRare = Array.from(scores, (score) => (rare === 1 ? score : -score));
  const { coordinates } = contours().size([resolution, resolution]).contour(towardsRare, 0);
  // The contour puts sample i at i + 0.5.
  const toPixel = (at: number): number => ((at - 0.5) / (resolution - 1)) * side;
  return coordinates
    .flat()
    .map((ring) => `M${ring.map(([x, y]) => pathPoint([toPixel(x), side - toPixel(y)])).join("L")}Z`)
    .join("");
}

function drawBoundary(scene: Exploration, { scores, support }: Boundary, plane: Plane): SVGTemplateResult {
  const pixels = plane.pixels(scene.input.points);
  const isCommon = (_: Pixel, index: number): boolean => rowMarks[scene.input.kinds[index]] === marks.common;
  return svg`<path data-region d=${regionPath(scene, scores, plane.side)} fill-rule="evenodd"
      fill=${marks.rare.fill} fill-opacity=${REGION_OPACITY}
      stroke=${marks.rare.fill} stroke-width="1.5" stroke-linejoin="round" />
    ${drawMarks(marks.common, pixels.filter(isCommon), plane.zoom)}
    ${drawMarks(
      marks.support,
      [...support].map((index) => pixels[index]),
      plane.zoom,
    )}
    ${drawMarks(
      marks.rare,
      pixels.filter((pixel, index) => !isCommon(pixel, index)),
      plane.zoom,
    )}`;
}

function describe({ method, support }: Boundary): string {
  const title = catalogue.methods.find(({ name }) => name === method)?.title ?? method;
  return support.length > 0 ? `${title}: ${plural(support.length, "support vector")}` : title;
}

export function boundaryFigures(scene: Exploration): Figure[] {
  return scene.boundaries.map((boundary) => ({
    title: boundary.method,
    hint: describe(boundary),
    subject: ["Decision boundary"],
    legend: boundariesLegend(scene),
    sharedLegend: true,
    draw: (width) =>
      drawPlane(width, scene.extent, undefined, (plane) => drawBoundary(scene, boundary, plane)),
  }));
}
