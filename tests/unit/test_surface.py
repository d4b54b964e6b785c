"""The public names are a promise, and importing them is cheap."""

import pickle
import subprocess
import sys
from pathlib import Path

import sdk


def test_the_exports_are_the_released_ones():
    released = Path(__file__).with_name("surface.txt").read_text().split()
    assert sorted(sdk.__all__) == released
    assert {name for name in vars(sdk) if not name.startswith("_")} <= set(released)


def test_importing_loads_nothing_heavy():
    code = "import sdk, sys; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    heavy = "torch vllm mlx transformers openai_harmony pydantic numpy httpx click tqdm psutil"
    assert not loaded & {*heavy.split(), "stubgen", "asyncio"}


def test_errors_cross_process_boundaries():
    error = pickle.loads(pickle.dumps(sdk.ServerError("busy", 503)))
    assert (type(error), str(error), error.status) == (sdk.ServerError, "busy", 503)
