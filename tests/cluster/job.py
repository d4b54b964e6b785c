"""Run as a program: a user's job, in which one actor is killed in the middle of its rows."""

import json
import os
import signal
import sys
from pathlib import Path

OPTIONS = {"max_tokens": 5, "temperature": 1.5, "top_k": 50, "seed": 100}
PROMPTS = [f"the cat {n % 3}" if n != 7 else "" for n in range(48)]


def main(address, model, python, notes):
    import ray

    import sdk.ray

    def open_model():
        opened = sdk.load(
            model, python=python, dtype="float32", options={"device": "cpu"}, engine="torch"
        )
        node = ray.get_runtime_context().get_node_id()
        (notes / f"replica-{os.getpid()}").write_text(f"{node} {len(ray.get_gpu_ids())}")
        backend, open_call, calls = opened._backend, opened._backend.open, []

        def open_or_die(*arguments, **settings):
            calls.append(arguments)
            if len(calls) == 9 and not (notes / "killed").exists():
                (notes / "killed").touch()
                os.kill(os.getpid(), signal.SIGKILL)
            return open_call(*arguments, **settings)

        backend.open = open_or_die
        return opened

    ray.init(address)
    rows = [{"prompt": prompt, "text": f"mine {n}"} for n, prompt in enumerate(PROMPTS)]
    answered = sdk.ray.batch(ray.data.from_items(rows), open_model, replicas=2, raw=True, **OPTIONS)
    (notes / "rows.json").write_text(json.dumps(answered.take_all()))


if __name__ == "__main__":
    main(*sys.argv[1:4], Path(sys.argv[4]))
