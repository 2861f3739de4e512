import { parquetMetadataAsync, parquetRead, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";

export const parquet = { compressors, parquetMetadataAsync, parquetRead, parquetSchema };
