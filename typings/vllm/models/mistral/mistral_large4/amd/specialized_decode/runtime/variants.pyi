# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import importlib.util
import types
from pathlib import Path
from typing import NamedTuple
_KERNELS: Path
class KernelVariant(NamedTuple):
    op: types.ModuleType
    layout: types.ModuleType
    geometry_config: types.ModuleType
def load_variant(nope: bool, kv_share: bool) -> KernelVariant: ...
