import { svg, type SVGTemplateResult } from "lit";

export function lineSwatch(colour: string, dash = "none", width = 2): SVGTemplateResult {
  return svg`<path d="M-12,0h24" stroke=${colour} stroke-width=${width} stroke-dasharray=${dash} />`;
}

export function dotSwatch(fill: string, stroke = "none"): SVGTemplateResult {
  return svg`<circle r="4" fill=${fill} stroke=${stroke} stroke-width="1.5" />`;
}

export function boxSwatch(fill: string, opacity: number, stroke = "none"): SVGTemplateResult {
  return svg`<path d="M-8,-6h16v12h-16z" fill=${fill} fill-opacity=${opacity} stroke=${stroke} stroke-width="1.5" />`;
}
