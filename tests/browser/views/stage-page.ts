// Runs in the browser: the views on their own, under the page's theme.
import { css } from "lit";
import * as library from "../../../wasm/src/index.ts";
import "../../../web/charts/index.ts";
import "../../../web/explorer/index.ts";
import "../../../web/export/index.ts";
import * as samples from "../../../web/samples/index.ts";
import { theme } from "../../../web/theme.ts";

const layout = css`
  :host {
    padding: 12px;
    font:
      16px/1.5 system-ui,
      sans-serif;
    color: var(--ks-text);
    background: var(--ks-background);
  }
`;
const root = document.querySelector("main").attachShadow({ mode: "open" });
root.adoptedStyleSheets = [theme.styleSheet, layout.styleSheet];

function show(tag: string, ...propertiesOfEach: object[]) {
  const elements = propertiesOfEach.map((properties) =>
    Object.assign(document.createElement(tag), properties),
  );
  root.replaceChildren(...elements);
}

Object.assign(window, { library, samples, show });
