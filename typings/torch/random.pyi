# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
from typing import Any, SupportsInt
import contextlib
from collections.abc import Generator
import torch
def set_rng_state(new_state: torch.Tensor) -> None: ...
def get_rng_state() -> torch.Tensor: ...
def manual_seed(seed: SupportsInt) -> torch._C.Generator: ...
def _manual_seed_impl(seed: Any) -> torch._C.Generator: ...
def seed() -> int: ...
def _seed_custom_device(seed: Any) -> None: ...
def initial_seed() -> int: ...
_fork_rng_warned_already: bool
@contextlib.contextmanager
def fork_rng(
    devices: Any = None,
    enabled: Any = True,
    _caller: Any = 'fork_rng',
    _devices_kw: Any = 'devices',
    device_type: Any = None,
) -> Generator: ...
def thread_safe_generator() -> torch.Generator | None: ...
__all__ = [
    'set_rng_state',
    'get_rng_state',
    'manual_seed',
    'seed',
    'initial_seed',
    'fork_rng',
    'thread_safe_generator',
]
