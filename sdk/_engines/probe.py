"""`python -m sdk._engines.probe ENGINE`: say whether an engine works. Its last line is JSON."""

import importlib
import json
import sys

from sdk._engines.registry import ENGINES


def main() -> None:
    (adapter,) = (entry.adapter for name, entry in ENGINES.items() if name == sys.argv[1])
    try:
        version, device = importlib.import_module(adapter).probe()
        outcome = {"version": version, "device": device}
    except Exception as error:
        outcome = {"problem": f"{type(error).__name__}: {error}"}
    print("\n" + json.dumps(outcome))


if __name__ == "__main__":
    main()
