"""How much sooner turn two of a long chat begins. Run it in the engine's environment:

python -m benchmarks.engines.turns ENGINE [REPEATS]
"""

import os
import sys

import sdk
from benchmarks.engines.sides import load
from benchmarks.engines.throughput import SETTINGS, text_of
from benchmarks.measuring import print_table, ratio


def main(engine: str, repeats: str = "5") -> None:
    os.environ.update(SETTINGS | os.environ)
    firsts, seconds = [], []
    with load(engine) as model:
        model.chat("Hi", max_tokens=2)
        for round_ in range(int(repeats)):
            history: list[sdk.Message] = [{"role": "user", "content": text_of(970, round_)}]
            firsts.append(model.chat(history, max_tokens=8, temperature=0))
            history += [firsts[-1].message, {"role": "user", "content": "Say that again."}]
            seconds.append(model.chat(history, max_tokens=1, temperature=0))
    waits = ([r.metrics.time_to_first_token or 0 for r in turn] for turn in (firsts, seconds))
    usage = seconds[-1].usage
    reused = f"{usage.cached_tokens} of {usage.prompt_tokens}"
    print_table(["engine", "tokens reused", "sooner"], [(engine, reused, ratio(*waits))])


if __name__ == "__main__":
    main(*sys.argv[1:])
