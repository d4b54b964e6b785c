"""The cost of a cold mypy run with stubs, or on the SDK, beside one with the real packages."""

import functools
import os
import statistics
import sys
import tempfile
from pathlib import Path

import click

from benchmarks.measuring import Cost, cost_of, hardware, interleave, print_table, ratio
from benchmarks.stubs import setup

ON_VLLM = """
import torch
from vllm import LLM, SamplingParams

outputs = LLM("a-model").generate("Hi", SamplingParams(max_tokens=8))
print(outputs[0].outputs[0].text, torch.cuda.is_available())
"""
ON_SDK = """
import sdk

print(sdk.load("a-model", engine="vllm").complete("Hi", max_tokens=8).text)
"""


def _check(program: str, python: Path) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "program.py").write_text(program)
        flags = ["--strict", f"--cache-dir={os.devnull}", f"--python-executable={python}"]
        return cost_of([sys.executable, "-m", "mypy", *flags, "program.py"], Path(folder))


@click.command()
@click.option("--repeats", default=3)
def main(repeats: int) -> None:
    sides = {
        "real packages": (ON_VLLM, setup.real()),
        "stubs": (ON_VLLM, setup.stubs(light=True)),
        "the SDK": (ON_SDK, setup.sdk_alone()),
        "the SDK, beside real packages": (ON_SDK, setup.sdk_beside_real()),
    }
    runs = {name: functools.partial(_check, *side) for name, side in sides.items()}
    costs = interleave(runs, repeats)
    rows = []
    for name, own in costs.items():
        row = [name]
        for measure in ("cpu_seconds", "peak_megabytes"):
            values = [getattr(cost, measure) for cost in own]
            real = [getattr(cost, measure) for cost in costs["real packages"]]
            row += [f"{statistics.median(values):,.1f}", ratio(real, values)]
        rows.append(row)
    print(hardware())
    print_table(["Cold mypy with", "CPU seconds", "Less by", "Peak MB", "Less by"], rows)


if __name__ == "__main__":
    main()
