"""Writes the Parquet files that tests/library reads, with another implementation than the product's.

    python tests/reference/parquet_files.py

Needs PyArrow. clean-*.parquet hold tests/inputs/clean.csv, in each codec and in both versions of the data page.
"""

from datetime import UTC, date, datetime, time
from decimal import Decimal
from pathlib import Path

import pyarrow as pa
from pyarrow import csv, parquet

inputs = Path(__file__).parents[1] / "inputs"
folder = inputs / "parquet"


def write_clean() -> None:
    table = csv.read_csv(inputs / "clean.csv")
    for codec in ["none", "snappy", "gzip", "brotli", "zstd", "lz4"]:
        page = "2.0" if codec in ("gzip", "zstd") else "1.0"
        path = folder / f"clean-{codec}.parquet"
        parquet.write_table(
            table, path, compression=codec, data_page_version=page, row_group_size=64, store_schema=False
        )


def write_types() -> None:
    stamps = [datetime(2024, 2, 1, 6, tzinfo=UTC), None, datetime(1969, 12, 31, 18, tzinfo=UTC)]
    columns = {
        "double": [1.368, None, float("nan")],
        "float": pa.array([0.1, None, 12345.678], pa.float32()),
        "long": [3, None, -(2**40)],
        "decimal": [Decimal("1.250"), None, Decimal("-0.003")],
        "day": [date(2024, 2, 1), None, date(1940, 1, 2)],
        "stamp": pa.array(stamps, pa.timestamp("ns", tz="Europe/Paris")),
        "clock": [time(6), None, time(18)],
        "flag": [True, None, False],
        "level": pa.array(["é", None, "b"]).dictionary_encode(),
        "code": [2**62 + 1, None, 2**62 + 2],
        "list": [[1, 2], None, []],
        "__index_level_0__": [7, 2, 5],
    }
    parquet.write_table(pa.table(columns), folder / "types.parquet", store_schema=False)


def write_long() -> None:
    table = pa.table({"x": pa.repeat(1, 5_000_001)})
    parquet.write_table(
        table,
        folder / "too-long.parquet",
        compression="zstd",
        write_statistics=False,
        max_rows_per_page=2**20,
    )


if __name__ == "__main__":
    folder.mkdir(exist_ok=True)
    write_clean()
    write_types()
    write_long()
