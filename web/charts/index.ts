import type { PropertyValues } from "lit";
import { confusionFigure } from "./confusion";
import { criticalDifferenceFigure } from "./critical-difference";
import { curvesFigure } from "./curves";
import { decisionCurveFigure } from "./decision-curve";
import type { Figure } from "./figure";
import { FigureElement } from "./figure-element";
import { foldsFigure } from "./folds";
import { gridFigure } from "./grid";
import { importanceFigure } from "./importance";
import { operatingPointFigure } from "./operating-point";
import { reliabilityFigure } from "./reliability";
import type { ChartSpec } from "./spec";

function figureFor(spec: ChartSpec): Figure | undefined {
  switch (spec.kind) {
    case "folds":
      return foldsFigure(spec);
    case "roc":
    case "precision-recall":
    case "gain":
      return curvesFigure(spec);
    case "decision-curve":
      return decisionCurveFigure(spec);
    case "confusion":
      return confusionFigure(spec);
    case "grid":
      return gridFigure(spec);
    case "critical-difference":
      return criticalDifferenceFigure(spec);
    case "operating-point":
      return operatingPointFigure(spec);
    case "reliability":
      return reliabilityFigure(spec);
    case "importance":
      return importanceFigure(spec);
  }
}

/** Templates make a new spec on every render; only new contents are worth a redraw. */
function differ(next?: Record<string, unknown>, last?: Record<string, unknown>): boolean {
  return !next || !last || Object.keys(next).some((key) => next[key] !== last[key]);
}

/** `<ks-chart>`: one chart of a report or a model. It hides itself when the report lacks what it would draw. */
export class ChartElement extends FigureElement {
  static override properties = {
    ...FigureElement.properties,
    spec: { attribute: false, hasChanged: differ },
  };

  spec?: ChartSpec;

  override willUpdate(changed: PropertyValues<this>): void {
    const { spec } = this;
    if (changed.has("spec")) {
      const figure = spec && figureFor(spec);
      this.figure = figure && spec.subject ? { ...figure, subject: [spec.subject] } : figure;
    }
    this.hidden = !this.figure;
  }
}

if (!customElements.get("ks-chart")) customElements.define("ks-chart", ChartElement);
