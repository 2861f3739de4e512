/** The works that a methods paragraph may cite. */
const references = {
  akbani:
    "Akbani R, Kwek S, Japkowicz N (2004). Applying support vector machines to imbalanced datasets. Machine Learning: ECML 2004, 39–50.",
  braun:
    "Braun ML, Buhmann JM, Müller KR (2008). On relevant dimensions in kernel feature spaces. Journal of Machine Learning Research 9, 1875–1908.",
  chawla:
    "Chawla NV, Bowyer KW, Hall LO, Kegelmeyer WP (2002). SMOTE: synthetic minority over-sampling technique. Journal of Artificial Intelligence Research 16, 321–357.",
  cortes: "Cortes C, Vapnik V (1995). Support-vector networks. Machine Learning 20(3), 273–297.",
  demsar:
    "Demšar J (2006). Statistical comparisons of classifiers over multiple data sets. Journal of Machine Learning Research 7, 1–30.",
  fan: "Fan RE, Chen PH, Lin CJ (2005). Working set selection using second order information for training support vector machines. Journal of Machine Learning Research 6, 1889–1918.",
  hajj: "Hajj N, Awad M (2012). Isolated handwriting recognition via multi-stage support vector machines. 6th IEEE International Conference on Intelligent Systems, 152–157.",
  han: "Han H, Wang WY, Mao BH (2005). Borderline-SMOTE: a new over-sampling method in imbalanced data sets learning. Advances in Intelligent Computing, 878–887.",
  holm: "Holm S (1979). A simple sequentially rejective multiple test procedure. Scandinavian Journal of Statistics 6(2), 65–70.",
  imam: "Imam T, Ting KM, Kamruzzaman J (2006). z-SVM: an SVM for improved classification of imbalanced data. AI 2006: Advances in Artificial Intelligence, 264–273.",
  iman: "Iman RL, Davenport JM (1980). Approximations of the critical region of the Friedman statistic. Communications in Statistics: Theory and Methods 9(6), 571–595.",
  nadeau:
    "Nadeau C, Bengio Y (2003). Inference for the generalization error. Machine Learning 52(3), 239–281.",
  perezOrtiz:
    "Pérez-Ortiz M, Gutiérrez PA, Hervás-Martínez C (2013). Borderline kernel based over-sampling. Hybrid Artificial Intelligent Systems, Lecture Notes in Computer Science 8073. doi:10.1007/978-3-642-40846-5_47",
  scholkopf:
    "Schölkopf B, Platt JC, Shawe-Taylor J, Smola AJ, Williamson RC (2001). Estimating the support of a high-dimensional distribution. Neural Computation 13(7), 1443–1471.",
  tang: "Tang Y, Zhang YQ, Chawla NV, Krasser S (2009). SVMs modeling for highly imbalanced classification. IEEE Transactions on Systems, Man, and Cybernetics, Part B 39(1), 281–288.",
  veropoulos:
    "Veropoulos K, Campbell C, Cristianini N (1999). Controlling the sensitivity of support vector machines. IJCAI 1999, 55–60.",
};

export type ReferenceKey = keyof typeof references;

/** The sources of each method in the core's table. A method without one is simply not cited. */
export const methodSources: Partial<Record<string, ReferenceKey[]>> = {
  weighted: ["veropoulos"],
  bs: ["han"],
  bks: ["perezOrtiz"],
  smote: ["chawla"],
  ks: ["chawla", "perezOrtiz"],
  sdc: ["akbani"],
  zsvm: ["imam"],
  gsvm: ["tang"],
  oneclass: ["scholkopf"],
  blend: ["veropoulos", "perezOrtiz"],
};

/** Numbers references in the order in which they are first cited. */
export class Citations {
  private readonly cited: ReferenceKey[] = [];

  /** The marker to put after a phrase, with its leading space: " [1, 2]". */
  cite(...keys: ReferenceKey[]): string {
    this.cited.push(...keys.filter((key) => !this.cited.includes(key)));
    const numbers = keys.map((key) => this.cited.indexOf(key) + 1).sort((a, b) => a - b);
    return keys.length > 0 ? ` [${numbers.join(", ")}]` : "";
  }

  list(): string[] {
    return this.cited.map((key, index) => `[${index + 1}] ${references[key]}`);
  }
}
