# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any, TypeAlias
STATE_DICT: TypeAlias = dict[str, Any]
@dataclass
class RankInfo:
    global_rank: int
    global_world_size: int
