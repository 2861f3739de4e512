// core/kernel/kernel.cpp, in ONNX operators. Points and vectors are matrices of doubles, one a row.
import { KernelSmoteError } from "../errors";
import type { SavedStage } from "../model/schema";
import type { Graph, Value } from "./graph";

export type Kernel = SavedStage["machines"][number]["terms"][number]["kernel"];

/** Measures that go feature by feature take the features in this many slices, which bounds both memory and nodes. */
const mostSlices = 64;

/** The kernel values between points and vectors. A measure that several kernels need is computed once. */
export class Pairs {
  private dotProducts?: Value;
  private squaredDistances?: Value;

  constructor(
    private readonly graph: Graph,
    private readonly points: Value,
    private readonly vectors: Value,
    private readonly width: number,
  ) {}

  values({ name, gamma, degree, coef0 }: Kernel): Value {
    const { graph } = this;
    const decay = (x: Value): Value => graph.op("Exp", [graph.op("Mul", [x, -gamma])]);
    const affine = (): Value => graph.op("Add", [graph.op("Mul", [this.dots(), gamma]), coef0]);
    switch (name) {
      case "linear":
        return this.dots();
      case "gaussian":
        return decay(this.distances());
      case "laplacian":
        return decay(graph.op("Sqrt", [this.distances()]));
      case "polynomial":
        return graph.op("Pow", [affine(), degree]);
      case "sigmoid":
        return graph.op("Tanh", [affine()]);
      case "anova":
        return graph.op("Pow", [
          this.overFeatures((u, v) => decay(this.square(graph.op("Sub", [u, v])))),
          degree,
        ]);
      case "spline":
        // Every factor is at least 1, and not every runtime multiplies doubles along an axis.
        return graph.op("Exp", [this.overFeatures((u, v) => graph.op("Log", [this.spline(u, v)]))]);
      default:
        throw new KernelSmoteError(
          "cannot-export",
          `The ${name} kernel has no form in ONNX. Train with another.`,
        );
    }
  }

  private square(x: Value): Value {
    return this.graph.op("Mul", [x, x]);
  }

  private transposed(matrix: Value): Value {
    return this.graph.op("Transpose", [matrix]);
  }

  private dots(): Value {
    return (this.dotProducts ??= this.graph.op("MatMul", [this.points, this.transposed(this.vectors)]));
  }

  private distances(): Value {
    const { graph } = this;
    const norms = (matrix: Value): Value => graph.op("ReduceSum", [this.square(matrix), graph.integers([1])]);
    this.squaredDistances ??= graph.op("Max", [
      graph.sum([
        graph.op("Mul", [this.dots(), -2]),
        norms(this.points),
        this.transposed(norms(this.vectors)),
      ]),
      0,
    ]);
    return this.squaredDistances;
  }

  /** 1 + uv + m(uv + m(m/3 − (u + v)/2)), where m is the smaller of u and v. */
  private spline(u: Value, v: Value): Value {
    const { graph } = this;
    const [m, product] = [graph.op("Min", [u, v]), graph.op("Mul", [u, v])];
    const inner = graph.op("Sub", [graph.op("Div", [m, 3]), graph.op("Div", [graph.op("Add", [u, v]), 2])]);
    return graph.sum([product, graph.op("Mul", [m, graph.sum([product, graph.op("Mul", [m, inner])])]), 1]);
  }

  /** The sum of `term` over the features. */
  private overFeatures(term: (u: Value, v: Value) => Value): Value {
    const { graph, width } = this;
    const size = Math.ceil(width / mostSlices);
    const [first, second, third] = [0, 1, 2].map((axis) => graph.integers([axis]));
    const sums = Array.from({ length: Math.ceil(width / size) }, (_, slice) => {
      const features = Array.from(
        { length: Math.min(size, width - slice * size) },
        (_, at) => slice * size + at,
      );
      const u = graph.op("Unsqueeze", [graph.columns(this.points, features), second]);
      const v = graph.op("Unsqueeze", [graph.columns(this.vectors, features), first]);
      return graph.op("ReduceSum", [term(u, v), third], { keepdims: 0 });
    });
    return graph.sum(sums);
  }
}
