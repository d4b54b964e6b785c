"""The torch engine while another program keeps a core busy. Run it in torch's environment:

python -m benchmarks.engines.contention [REPEATS]
"""

import os
import statistics
import subprocess
import sys
from functools import partial

import sdk
from benchmarks.engines.sides import MODEL
from benchmarks.measuring import interleave, print_table, ratio


def _speed(model: sdk.Model) -> float:
    reply = model.complete("Once upon", max_tokens=16, temperature=0, ignore_eos=True)
    return reply.metrics.generation_tokens_per_second or 0


def main(repeats: str = "3") -> None:
    fixed: sdk.TorchOptions = {"threads": os.cpu_count() or 1}
    with (
        sdk.load(MODEL, engine="torch") as usual,
        sdk.load(MODEL, engine="torch", options=fixed) as on_all,
        subprocess.Popen([sys.executable, "-c", "while True: pass"]) as busy,
    ):
        try:
            sides = {"usual": partial(_speed, usual), "fixed": partial(_speed, on_all)}
            speeds = interleave(sides, int(repeats))
        finally:
            busy.kill()
    medians = [f"{statistics.median(values):.1f}" for values in speeds.values()]
    print_table(["tokens/s", "on every core", "speed"], [[*medians, ratio(*speeds.values())]])


if __name__ == "__main__":
    main(*sys.argv[1:])
