import { clinic } from "./clinic";
import { doughnut, suite } from "./shapes";

export { clinic, doughnut, suite };

export interface Sample {
  id: string;
  title: string;
  description: string;
  files(): File[];
}

export const samples: Sample[] = [
  {
    id: "doughnut",
    title: "Doughnut",
    description: "Synthetic. A rare ring around a common centre, after the paper's figure.",
    files: () => [doughnut()],
  },
  {
    id: "clinic",
    title: "Clinic",
    description: "Synthetic. Made-up patients, with categories and gaps. Few relapse.",
    files: () => [clinic()],
  },
  {
    id: "suite",
    title: "Six data sets",
    description: "Synthetic. A small study that ranks the methods across data sets.",
    files: () => suite(),
  },
];
