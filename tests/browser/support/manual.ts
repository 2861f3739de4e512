import { readFileSync } from "node:fs";
import { fromRoot } from "../../../wasm/tools/paths.mjs";

/** The code blocks under a heading of the manual, so that tests run the examples as they are printed. */
export function examples(heading: string, page = "embedding"): string[] {
  const sections = readFileSync(fromRoot(`docs/${page}.md`), "utf8").split(/^#{2,} /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/${page}.md has no heading "${heading}".`);
  return [...section.matchAll(/^```\w+\n(.*?)^```/gms)].map((match) => match[1]);
}

/** The manual's content security policy, for files served from `origin`. */
export function strictPolicy(origin: string): string {
  const [policy] = examples("Content security policy");
  return policy.replaceAll("https://example.org", origin).replaceAll("\n", " ").trim();
}
