import { KernelSmoteError, optionFields, type Options, optionsFromText } from "../../wasm/src";
import { quoted } from "../../wasm/src/presentation";

export const viewNames = [
  "input",
  "preview",
  "settings",
  "verdict",
  "tables",
  "pictures",
  "explorer",
  "model",
  "export",
] as const;
export type ViewName = (typeof viewNames)[number];

export const attributeNames = ["src", "sample", "views", "autorun", ...optionFields.map(({ name }) => name)];

/** What the author of a page, or of a link, asked for. */
export interface Configuration {
  urls: URL[];
  /** The other sites that a link would have us contact. They wait for the reader's consent. */
  foreignSites: string[];
  sample?: string;
  inlineText: string;
  autorun: boolean;
  views: Set<ViewName>;
  options: Options;
}

export const plainConfiguration: Configuration = {
  urls: [],
  foreignSites: [],
  inlineText: "",
  autorun: false,
  views: new Set(viewNames),
  options: {},
};

type Texts = Partial<Record<string, string>>;

function urlsFrom(src = ""): URL[] {
  // A comma separates only after an extension, since `data:` addresses and queries hold commas of their own.
  const addresses = src.split(/,?\s+|(?<=\.[a-z]{3,4}),/i).filter(Boolean);
  return addresses.map((address) => {
    if (URL.canParse(address, document.baseURI)) return new URL(address, document.baseURI);
    throw new KernelSmoteError("bad-option", `${quoted(address)} is not an address. Correct it in src.`);
  });
}

function viewsFrom(text: string = viewNames.join()): Set<ViewName> {
  const names = text.split(/[\s,]+/).filter(Boolean) as ViewName[];
  const unknown = names.find((name) => !viewNames.includes(name));
  if (unknown === undefined) return new Set(names);
  throw new KernelSmoteError(
    "bad-option",
    `There is no view ${quoted(unknown)}. Choose from ${viewNames.join(", ")}.`,
  );
}

function withoutIndentation(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const indent = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return lines.map((line) => line.slice(indent)).join("\n");
}

/** Anyone can write a link, so it gets no say in how much of the reader's machine is used. */
function queryTexts(): Texts {
  const query = new URLSearchParams(location.search);
  query.delete("memory");
  if (Number(query.get("workers")) > navigator.hardwareConcurrency) query.delete("workers");
  const addresses = query.getAll("src");
  if (addresses.length > 1) query.set("src", addresses.join(" "));
  return Object.fromEntries([...query].filter(([name]) => attributeNames.includes(name)));
}

/** The page that frames us could fetch its own files anyway; any other site learns of the visit only by consent. */
function foreignSites(urls: URL[]): string[] {
  const framer =
    window.parent !== window && document.referrer ? new URL(document.referrer).origin : undefined;
  const foreign = urls.filter(({ origin }) => origin !== location.origin && origin !== framer);
  return [...new Set(foreign.map((url) => url.host || `a ${url.protocol} address`))];
}

export function readConfiguration(element: HTMLElement): Configuration {
  const query = element.hasAttribute("standalone") ? queryTexts() : {};
  const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const texts: Texts = { ...attributes, ...query };
  return {
    urls: urlsFrom(texts.src),
    foreignSites: foreignSites(urlsFrom(query.src)),
    sample: texts.sample,
    inlineText: withoutIndentation(element.textContent),
    autorun: texts.autorun !== undefined && !["false", "0"].includes(texts.autorun),
    views: viewsFrom(texts.views),
    options: optionsFromText(texts),
  };
}

export function bringsData({ urls, sample, inlineText }: Configuration): boolean {
  return urls.length > 0 || sample !== undefined || inlineText !== "";
}
