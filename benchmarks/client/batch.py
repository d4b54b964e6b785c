"""How the memory and time of `sdk batch` grow from 10,000 rows to 100,000.

python -m benchmarks.client.batch [REPEATS]
"""

import statistics
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.client import server
from benchmarks.measuring import Cost, cost_of, hardware, interleave, print_table, ratio


def _job(url: str, rows: int) -> Cost:
    with tempfile.TemporaryDirectory() as name:
        source, out = Path(name, "in.csv"), Path(name, "out.jsonl")
        with source.open("w") as file:
            file.write("id,prompt\n")
            file.writelines(
                f"{row},Summarise review {row}: {'good ' * 40}\n" for row in range(rows)
            )
        flags = [f"--out={out}", f"--url={url}", "--max-tokens=8"]
        cost = cost_of([sys.executable, "-m", "sdk", "batch", source, *flags])
        with out.open("rb") as file:
            if sum(1 for _ in file) != rows:
                raise SystemExit("the output lacks rows")
        return cost


def main(repeats: str = "3") -> None:
    with server.running() as url:
        jobs = {f"{rows:,} rows": partial(_job, url, rows) for rows in (10_000, 100_000)}
        costs = interleave(jobs, int(repeats))
    table = []
    for measure in ("peak_megabytes", "cpu_seconds"):
        small, large = ([getattr(cost, measure) for cost in own] for own in costs.values())
        medians = [f"{statistics.median(values):.1f}" for values in (small, large)]
        table.append([measure, *medians, ratio(large, small)])
    print(hardware())
    print_table(["", *costs, "growth"], table)


if __name__ == "__main__":
    main(*sys.argv[1:])
