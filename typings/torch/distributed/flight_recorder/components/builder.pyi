# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import argparse
from typing import Any
from torch.distributed.flight_recorder.components.fr_logger import FlightRecorderLogger
from torch.distributed.flight_recorder.components.types import (
    Collective,
    Database,
    Group,
    Membership,
    NCCLCall,
    Traceback,
)
logger: FlightRecorderLogger
def build_groups_memberships(
    pg_config: Any,
) -> tuple[list[Group], dict[Any, Group], list[Membership], dict[str, set[Any]], dict[tuple[str, int], str]]: ...
def build_collectives(
    all_entries: dict[int, list[dict[str, Any]]],
    _groups: dict[str, Group],
    _memberships: dict[str, set[Any]],
    _pg_guids: dict[tuple[str, int], str],
    version: str,
    mismatch_cap: int = 10,
) -> tuple[list[Traceback], list[Collective], list[NCCLCall]]: ...
def transform_ft(
    details: dict[str, dict[str, Any]],
    group_world_size: int,
) -> dict[str, dict[str, Any]]: ...
def build_db(
    details: dict[str, dict[str, Any]],
    args: argparse.Namespace,
    version: str,
) -> Database: ...
__all__ = ['build_groups_memberships', 'build_collectives', 'transform_ft', 'build_db']
