"""The project's virtual environments, for tests that need another than their own."""

import functools
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


@functools.cache
def python_of(name):
    made = subprocess.run([ROOT / "scripts/env", name], stdout=subprocess.PIPE, check=True)
    return Path(made.stdout.decode().strip(), "bin", "python")
