# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import argparse
from vllm.snapshot.runtime import LocalSnapshotTools
def _child_engine_argv(
    args: argparse.Namespace,
    engine_argv: tuple[str, ...] | None,
) -> tuple[str, ...]: ...
def create_snapshot(
    args: argparse.Namespace,
    *,
    engine_argv: tuple[str, ...] | None = None,
    tools: LocalSnapshotTools | None = None,
) -> None: ...
def restore_snapshot(
    args: argparse.Namespace,
    *,
    tools: LocalSnapshotTools | None = None,
) -> None: ...
