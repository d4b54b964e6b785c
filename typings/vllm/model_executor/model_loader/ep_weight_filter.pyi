# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_EXPERT_ID_RE: Any
def parse_expert_id(weight_name: str) -> int | None: ...
def compute_local_expert_ids(
    num_experts: int,
    ep_size: int,
    ep_rank: int,
    placement: str = 'linear',
) -> set[int] | None: ...
def compute_eplb_local_expert_ids(
    num_experts: int,
    num_redundant_experts: int,
    ep_size: int,
    ep_rank: int,
) -> set[int] | None: ...
def should_skip_weight(weight_name: str, local_expert_ids: set[int] | None) -> bool: ...
