# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import importlib.util
from dataclasses import dataclass
from pathlib import Path
@dataclass
class CompileArgs:
    path: str = ''
    kernel_name: str = ''
    signature: str = ''
    grid: str = ''
    target: str | None = None
    num_warps: int = 1
    num_stages: int = 3
    out_name: str | None = None
    out_path: Path | None = None
desc: str
def main() -> None: ...
def compile_kernel(args: CompileArgs) -> tuple[Any, list[Any]]: ...
