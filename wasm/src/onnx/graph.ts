import proto from "onnx-proto";

const { AttributeProto, ModelProto, TensorProto } = proto.onnx;
const { AttributeType } = AttributeProto;

export const { DataType } = TensorProto;
type DataType = proto.onnx.TensorProto.DataType;

/** The name of a tensor in the graph. */
export type Value = string;

/** JavaScript does not tell whole numbers from others, so floats come in a `Float32Array`. */
type Attribute = number | string | number[] | string[] | Float32Array | { float: number };

/** No newer than the operators need, so that older runtimes open the file. */
const versions = {
  irVersion: 8,
  opsetImport: [
    { domain: "", version: 17 },
    { domain: "ai.onnx.ml", version: 3 },
  ],
};
const mlOperators = new Set(["LabelEncoder", "TreeEnsembleRegressor"]);

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

function attributeOf(name: string, value: Attribute): proto.onnx.IAttributeProto {
  if (typeof value === "number") return { name, type: AttributeType.INT, i: value };
  if (typeof value === "string") return { name, type: AttributeType.STRING, s: utf8(value) };
  if ("float" in value) return { name, type: AttributeType.FLOAT, f: value.float };
  if (value instanceof Float32Array) return { name, type: AttributeType.FLOATS, floats: [...value] };
  return typeof value[0] === "string"
    ? { name, type: AttributeType.STRINGS, strings: (value as string[]).map(utf8) }
    : { name, type: AttributeType.INTS, ints: value as number[] };
}

function described(
  name: string,
  elemType: DataType,
  shape: number[],
  docString: string,
): proto.onnx.IValueInfoProto {
  const dim = [{ dimParam: "rows" }, ...shape.map((dimValue) => ({ dimValue }))];
  return { name, docString, type: { tensorType: { elemType, shape: { dim } } } };
}

/** An ONNX graph in the making. */
export class Graph {
  private readonly node: proto.onnx.INodeProto[] = [];
  private readonly initializer: proto.onnx.ITensorProto[] = [];
  private readonly inputs: proto.onnx.IValueInfoProto[] = [];
  private readonly outputs: proto.onnx.IValueInfoProto[] = [];
  private readonly scalars = new Map<number, Value>();
  private named = 0;

  /** `reserved` holds the names of the inputs, which the user chose. */
  constructor(private readonly reserved: Set<string>) {}

  input(name: string, type: DataType, meaning: string): Value {
    this.inputs.push(described(name, type, [1], meaning));
    return name;
  }

  /** `value` has one column, and the output is a list. */
  output(name: string, value: Value, type: DataType, meaning: string): void {
    this.node.push({ opType: "Reshape", input: [value, this.integers([-1])], output: [name] });
    this.outputs.push(described(name, type, [], meaning));
  }

  /** A number among the operands is a constant double. */
  op(opType: string, operands: (Value | number)[], attributes: Record<string, Attribute> = {}): Value {
    const input = operands.map((operand) => (typeof operand === "number" ? this.scalar(operand) : operand));
    const name = this.newName(opType);
    this.node.push({
      opType,
      domain: mlOperators.has(opType) ? "ai.onnx.ml" : "",
      input,
      output: [name],
      attribute: Object.entries(attributes).map(([key, value]) => attributeOf(key, value)),
    });
    return name;
  }

  cast(value: Value, to: DataType = DataType.DOUBLE): Value {
    return this.op("Cast", [value], { to });
  }

  columns(matrix: Value, indexes: number[]): Value {
    return this.op("Gather", [matrix, this.integers(indexes)], { axis: 1 });
  }

  sideBySide(matrices: Value[]): Value {
    return this.op("Concat", matrices, { axis: 1 });
  }

  sum(values: (Value | number)[]): Value {
    const [first, ...rest] = values;
    return rest.reduce<Value>(
      (total, value) => this.op("Add", [total, value]),
      typeof first === "number" ? this.scalar(first) : first,
    );
  }

  doubles(values: ArrayLike<number>, shape = [values.length]): Value {
    return this.constant(DataType.DOUBLE, Float64Array.from(values), shape);
  }

  floats(values: ArrayLike<number>, shape = [values.length]): Value {
    return this.constant(DataType.FLOAT, Float32Array.from(values), shape);
  }

  integers(values: number[], shape = [values.length]): Value {
    return this.constant(DataType.INT64, BigInt64Array.from(values, BigInt), shape);
  }

  flags(values: boolean[]): Value {
    return this.constant(DataType.BOOL, Uint8Array.from(values, Number), [values.length]);
  }

  encode(
    model: Pick<proto.onnx.IModelProto, "producerName" | "producerVersion" | "docString" | "metadataProps">,
  ): Uint8Array<ArrayBuffer> {
    const { node, initializer, inputs: input, outputs: output } = this;
    const graph = { name: "model", node, initializer, input, output };
    return new Uint8Array(ModelProto.encode({ ...versions, ...model, graph }).finish());
  }

  private scalar(number: number): Value {
    const value = this.scalars.get(number) ?? this.doubles([number], []);
    this.scalars.set(number, value);
    return value;
  }

  private constant(dataType: DataType, { buffer }: ArrayBufferView, dims: number[]): Value {
    const name = this.newName("constant");
    this.initializer.push({ name, dataType, dims, rawData: new Uint8Array(buffer) });
    return name;
  }

  private newName(kind: string): Value {
    const name = `${kind}/${this.named++}`;
    return this.reserved.has(name) ? this.newName(kind) : name;
  }
}
