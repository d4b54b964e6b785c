# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import contextlib
from collections.abc import Generator
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
def should_split(node: torch.fx.Node, splitting_ops: list[str]) -> bool: ...
@contextlib.contextmanager
def inductor_partition_rule_context(
    splitting_ops: list[str] | None,
) -> Generator[None, None, None]: ...
