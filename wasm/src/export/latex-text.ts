const GREEK = `α alpha β beta γ gamma δ delta ε varepsilon ζ zeta η eta θ theta ι iota κ kappa λ lambda μ mu ν nu ξ xi
  π pi ρ rho σ sigma τ tau υ upsilon φ varphi χ chi ψ psi ω omega
  Γ Gamma Δ Delta Θ Theta Λ Lambda Ξ Xi Π Pi Σ Sigma Φ Phi Ψ Psi Ω Omega`;

/** LaTeX's own special characters, and the symbols that pdfLaTeX cannot read. */
const ESCAPES = new Map([
  ...Array.from("#$%&_{}", (special): [string, string] => [special, `\\${special}`]),
  // After a row's closing \\, a bare [ or * would be read as its argument.
  ...Array.from("[]*", (special): [string, string] => [special, `{${special}}`]),
  ...Array.from(GREEK.matchAll(/(\S) (\w+)/g), ([, letter, name]): [string, string] => [
    letter,
    `$\\${name}$`,
  ]),
  ...Object.entries({
    "\\": "\\textbackslash{}",
    "^": "\\textasciicircum{}",
    "~": "\\textasciitilde{}",
    "`": "\\textasciigrave{}",
    "<": "\\textless{}",
    ">": "\\textgreater{}",
    "|": "\\textbar{}",
    "±": "$\\pm$",
    "−": "$-$",
    "×": "$\\times$",
    "≤": "$\\le$",
    "≥": "$\\ge$",
    "∞": "$\\infty$",
    "²": "$^2$",
  }),
]);

export function latexText(text: string): string {
  return (
    text
      .replace(/[\s\p{Cc}]+/gu, " ")
      // A Greek word stays a word, where a letter or two are symbols.
      .replace(/\p{Script=Greek}{3,}|./gu, (letters) => ESCAPES.get(letters) ?? letters)
      // LaTeX prints every straight quote as a closing one, and joins two hyphens into a dash.
      .replace(/"(.*?)"/g, "{``}$1{''}")
      .replace(/-(?=-)/g, "-{}")
  );
}
