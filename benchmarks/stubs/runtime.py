"""Check stubs against the running library, with mypy's stubtest. Run it where that library is:

MYPYPATH=STUBS python -m benchmarks.stubs.runtime MODULE...

Unlike `stubtest` itself, it imports no submodule that is not named, and skips private names.
"""

import re
import sys
from pathlib import Path

from mypy import stubtest
from mypy.options import Options

ALLOWLIST = Path(__file__).with_name("stubtest-allowlist.txt")


def _is_undeclared_native(error: stubtest.Error) -> bool:
    """torch copies every name of its native module into `torch`, and its own stubs omit some."""
    native = sys.modules.get("torch._C")
    return (
        error.is_missing_stub()
        and error.object_path[:-1] == ["torch"]
        and any(
            hasattr(m, error.object_path[1]) for m in (native, native and native._VariableFunctions)
        )
    )


def main(modules: list[str]) -> None:
    lines = ALLOWLIST.read_text().splitlines()
    allowed = re.compile("|".join(f"(?:{line})" for line in lines if line and line[0] != "#"))
    options = Options()
    options.incremental = False
    options.ignore_errors = True
    stubtest.build_stubs(modules, options)
    found = [
        f"{error.object_desc} {error.message}"
        for module in modules
        for error in stubtest.test_module(module)
        if not any(part.startswith("_") and part != "__init__" for part in error.object_path)
        and not _is_undeclared_native(error)
    ]
    faults = [line for line in found if not allowed.match(line)]
    print(*faults, f"{len(faults)} faults, and {len(found) - len(faults)} allowed", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(sys.argv[1:])
