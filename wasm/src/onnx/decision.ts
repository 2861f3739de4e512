// How machines' scores become a class, as in core/model/.
import type { SavedStage } from "../model/schema";
import type { Graph, Value } from "./graph";

const rest = -1;

/** A column of classes' indexes, and a column of those classes' scores. */
export interface Decision {
  label: Value;
  score: Value;
}

/** A column for each of a stage's outcomes, of which the highest wins. */
function totalsOf(graph: Graph, { machines, outcomes }: SavedStage, scores: Value): Value {
  if (outcomes.length === 2) return graph.op("MatMul", [scores, graph.doubles([0, 1], [1, 2])]);
  const signs = machines.flatMap(({ positive, negative }) =>
    outcomes.map((_, outcome) => Number(outcome === positive) - Number(outcome === negative)),
  );
  const sides = graph.doubles(signs, [machines.length, outcomes.length]);
  const sums = graph.op("MatMul", [scores, sides]);
  if (machines[0].negative === rest) return sums;
  // A machine that says yes moves its vote from its negative outcome to its positive one.
  const noes = outcomes.map((_, outcome) => machines.filter(({ negative }) => negative === outcome).length);
  const votes = graph.op("MatMul", [graph.cast(graph.op("Greater", [scores, 0])), sides]);
  const tieBreak = graph.op("Div", [sums, graph.op("Mul", [graph.sum([graph.op("Abs", [sums]), 1]), 3])]);
  return graph.sum([votes, graph.doubles(noes), tieBreak]);
}

function highest(graph: Graph, totals: Value): Decision {
  const label = graph.op("ArgMax", [totals], { axis: 1 });
  return { label, score: graph.op("GatherElements", [totals, label], { axis: 1 }) };
}

/** For more than two classes. `scores` has, for each stage, a column for each of its machines. */
export function decide(graph: Graph, stages: SavedStage[], scores: Value[]): Decision {
  const totals = stages.map((stage, index) => totalsOf(graph, stage, scores[index]));
  if (stages.length === 1) return highest(graph, totals[0]);

  // In a tree, the score is the smallest lead over the runner-up on the way down.
  const from = (index: number): Decision => {
    const { outcomes } = stages[index];
    const winner = highest(graph, totals[index]);
    const isWinner = graph.op("Equal", [winner.label, graph.integers([...outcomes.keys()])]);
    const runnerUp = highest(graph, graph.op("Where", [isWinner, -Number.MAX_VALUE, totals[index]]));
    let score = graph.op("Sub", [winner.score, runnerUp.score]);
    let label = graph.op("Gather", [graph.integers(outcomes), winner.label]);
    for (const outcome of outcomes.filter((each) => each < 0)) {
      const later = from(-outcome);
      const goesOn = graph.op("Equal", [label, graph.integers([outcome])]);
      score = graph.op("Where", [goesOn, graph.op("Min", [score, later.score]), score]);
      label = graph.op("Where", [goesOn, later.label, label]);
    }
    return { label, score };
  };
  return from(0);
}
