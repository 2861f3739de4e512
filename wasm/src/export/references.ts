/** The works behind the protocol. The methods' own are in the catalogue. */
export const references = {
  braun:
    "Braun ML, Buhmann JM, Müller KR (2008). On relevant dimensions in kernel feature spaces. Journal of Machine Learning Research 9, 1875–1908.",
  cortes: "Cortes C, Vapnik V (1995). Support-vector networks. Machine Learning 20(3), 273–297.",
  demsar:
    "Demšar J (2006). Statistical comparisons of classifiers over multiple data sets. Journal of Machine Learning Research 7, 1–30.",
  fan: "Fan RE, Chen PH, Lin CJ (2005). Working set selection using second order information for training support vector machines. Journal of Machine Learning Research 6, 1889–1918.",
  weston:
    "Weston J, Watkins C (1999). Support vector machines for multi-class pattern recognition. ESANN 1999, 219–224.",
  zhang:
    "Zhang L, Ye N, Zhou W, Jiao L (2008). Support vectors pre-extracting for support vector machine based on k nearest neighbour method. ICIA 2008, 1353–1358.",
  hajj: "Hajj N, Awad M (2012). Isolated handwriting recognition via multi-stage support vector machines. 6th IEEE International Conference on Intelligent Systems, 152–157.",
  holm: "Holm S (1979). A simple sequentially rejective multiple test procedure. Scandinavian Journal of Statistics 6(2), 65–70.",
  iman: "Iman RL, Davenport JM (1980). Approximations of the critical region of the Friedman statistic. Communications in Statistics: Theory and Methods 9(6), 571–595.",
  nadeau:
    "Nadeau C, Bengio Y (2003). Inference for the generalization error. Machine Learning 52(3), 239–281.",
  delong:
    "DeLong ER, DeLong DM, Clarke-Pearson DL (1988). Comparing the areas under two or more correlated receiver operating characteristic curves: a nonparametric approach. Biometrics 44(3), 837–845.",
  platt:
    "Platt JC (1999). Probabilistic outputs for support vector machines and comparisons to regularized likelihood methods. Advances in Large Margin Classifiers, 61–74.",
  tripod:
    "Collins GS, Moons KGM, Dhiman P, et al. (2024). TRIPOD+AI statement: updated guidance for reporting clinical prediction models that use regression or machine learning methods. BMJ 385, e078378.",
  vickers:
    "Vickers AJ, Elkin EB (2006). Decision curve analysis: a novel method for evaluating prediction models. Medical Decision Making 26(6), 565–574.",
  wilcoxon: "Wilcoxon F (1945). Individual comparisons by ranking methods. Biometrics Bulletin 1(6), 80–83.",
};

/** Numbers references in the order in which they are first cited. */
export class Citations {
  private readonly cited: string[] = [];

  /** The marker to put after a phrase, with its leading space: " [1, 2]". */
  cite(...works: string[]): string {
    this.cited.push(...works.filter((work) => !this.cited.includes(work)));
    const numbers = works.map((work) => this.cited.indexOf(work) + 1).sort((a, b) => a - b);
    return works.length > 0 ? ` [${numbers.join(", ")}]` : "";
  }

  list(): string[] {
    return this.cited.map((work, index) => `[${index + 1}] ${work}`);
  }
}
