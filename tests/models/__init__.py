"""The models that tests run on, and what transformers itself says they should do.

The tiny ones and the references are made once, in the torch environment, and kept in `.cache`.
"""

import fcntl
import functools
import hashlib
import json
import subprocess
from pathlib import Path

from tests.support.environments import ROOT, python_of

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
GPT2 = "openai-community/gpt2"


@functools.cache
def built(package="tests.models"):
    """The folder that the `build` module of a package fills."""
    files = {*Path(__file__).parent.glob("*.py"), *ROOT.joinpath(*package.split(".")).glob("*.py")}
    sources = b"".join(path.read_bytes() for path in sorted(files))
    folder = ROOT / ".cache" / "test-models" / hashlib.sha256(sources).hexdigest()[:12]
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "done").exists():
            command = [python_of("torch"), "-m", f"{package}.build", folder]
            subprocess.run(command, cwd=ROOT, check=True)
            (folder / "done").touch()
    return folder


def tiny(name):
    """The folder of `parrot`, `sliding` or `recurrent`."""
    return built() / name


def reference(name):
    return json.loads((built() / "reference.json").read_text())[name]
