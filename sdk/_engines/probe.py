"""`python -m sdk._engines.probe ENGINE`: say whether an engine works. Its last line is JSON."""

import json
import sys

from sdk._engines.registry import ENGINES


def main() -> None:
    (entry,) = (entry for name, entry in ENGINES.items() if name == sys.argv[1])
    try:
        version, device = entry.import_module().probe()
        outcome = {"version": version, "device": device}
    except Exception as error:
        outcome = {"problem": f"{type(error).__name__}: {error}"}
    print("\n" + json.dumps(outcome))


if __name__ == "__main__":
    main()
