"""Where the engine keeps what it has tuned and compiled, from one load to the next."""

import os
from pathlib import Path


def cache_folder() -> Path:
    if own := os.environ.get("SDK_CACHE_DIR"):  # XDG_CACHE_HOME would move the hub's cache too.
        return Path(own).expanduser()
    shared = Path(os.environ.get("XDG_CACHE_HOME", ""))
    return (shared if shared.is_absolute() else Path.home() / ".cache") / "typed-engine-sdk"
