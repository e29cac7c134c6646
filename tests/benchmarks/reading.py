"""Times the table reader against numpy.loadtxt, on the same file if it is clean, or else on a clean copy.

python -m tests.benchmarks.reading [ROWS ...]
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import sys
import tempfile
import time
import tracemalloc
from pathlib import Path
from statistics import median

import numpy as np

from gdviz.files.tables.columns import choose_columns
from gdviz.files.tables.points import take_points
from gdviz.files.tables.source import sheet_of_file
from tests.benchmarks.tables import rising_rows, write_table


def with_gaps(lines):
    random = np.random.default_rng()
    for row in random.choice(len(lines) - 1, len(lines) // 100, replace=False) + 1:
        lines[row] = lines[row].split(",")[0] + random.choice([",", ",NA"])
    return "\n".join(["A survey", "", *lines])


FORMS = {
    "clean": "\n".join,
    "clean, with Windows line ends and a GBK header": lambda lines: "\r\n".join(
        ["房屋面积,销售价格", *lines[1:]]
    ),
    "a title, and 1% missing": with_gaps,
    "a column of text": lambda lines: "\n".join(f"who,{line}" for line in lines),
    "decimal commas": lambda lines: "\n".join(lines).translate(str.maketrans(",.", ";,")),
    "all quoted": lambda lines: '"' + '"\n"'.join(lines).replace(",", '","') + '"',
}


def read(path):
    table = sheet_of_file(path).table()
    return take_points(table, choose_columns(table))


def seconds(work, *arguments, **options):
    began = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - began


def main(sizes):
    print("| rows | file | seconds | to loadtxt | most memory, MB |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        clean, path = Path(folder, "clean.csv"), Path(folder, "table.csv")
        for rows in sizes:
            write_table(clean, rising_rows(rows))
            for name, form in FORMS.items():
                path.write_bytes(form(clean.read_text().splitlines()).encode("gbk"))
                peer = path if name.startswith("clean") else clean
                pairs = [
                    (
                        seconds(read, path),
                        seconds(np.loadtxt, peer, delimiter=",", skiprows=1, encoding="latin-1"),
                    )
                    for _ in range(7 if rows < 5_000_000 else 1)
                ]
                tracemalloc.start()
                read(path)
                peak = tracemalloc.get_traced_memory()[1] / 1e6
                tracemalloc.stop()
                ratio = median(own / peer for own, peer in pairs)
                print(
                    f"| {rows:,} | {name} | {median(own for own, _ in pairs):.3f} | {ratio:.2f}x | "
                    f"{peak:.0f} |"
                )


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [1_000_000])
