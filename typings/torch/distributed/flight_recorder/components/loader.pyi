# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from re import Pattern
import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from torch.distributed.flight_recorder.components.fr_logger import FlightRecorderLogger
logger: FlightRecorderLogger
def read_dump(prefix: str, filename: str) -> dict[str, str | int | list[Any]]: ...
exp: Pattern[str]
def _determine_prefix(files: list[str]) -> str: ...
@contextmanager
def _disable_gc() -> Iterator[None]: ...
def read_dir(args: argparse.Namespace) -> tuple[dict[str, dict[str, Any]], str]: ...
__all__ = ['read_dump', 'read_dir']
