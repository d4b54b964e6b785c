# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from argparse import ArgumentParser
import argparse
from collections.abc import Sequence
from torch.distributed.flight_recorder.components.fr_logger import FlightRecorderLogger
logger: FlightRecorderLogger
class JobConfig:
    def __init__(self: JobConfig) -> None: ...
    def parse_args(self: JobConfig, args: Sequence[str] | None) -> argparse.Namespace: ...
    parser: ArgumentParser
__all__ = ['JobConfig']
