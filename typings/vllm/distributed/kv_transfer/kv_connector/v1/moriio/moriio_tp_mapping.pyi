# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple
import numpy as np
@dataclass(frozen=True, slots=True)
class WriteTarget:
    tp_rank: int
    local_head: int
    remote_head: int
    num_heads: int
    local_slice: int
    local_slices: int
    remote_slice: int
    remote_slices: int
    num_writers: int
@dataclass(frozen=True, slots=True)
class MoRIIOWriteTPMapping:
    producer_tp_size: int
    consumer_tp_size: int
    local_num_heads: int
    remote_num_heads: int
    targets: tuple[WriteTarget, ...]
    @property
    def target_tp_ranks(self) -> tuple[int, ...]: ...
    def copies_whole_block(self, target: WriteTarget) -> bool: ...
def _rank_heads(tp_rank: int, tp_size: int, total_num_kv_heads: int) -> range: ...
def validate_write_tp_topology(
    producer_tp_size: int,
    consumer_tp_size: int,
    total_num_kv_heads: int,
    is_mla: bool,
) -> None: ...
def _producer_targets(
    producer_tp_rank: int,
    producer_tp_size: int,
    consumer_tp_size: int,
    num_heads: int,
    has_mamba: bool,
) -> list[WriteTarget]: ...
@cache
def compute_write_tp_mapping(
    producer_tp_rank: int,
    producer_tp_size: int,
    consumer_tp_size: int,
    total_num_kv_heads: int,
    is_mla: bool,
    has_mamba: bool,
) -> MoRIIOWriteTPMapping: ...
def validate_peer_dcp_layout(
    local_dcp_size: int,
    local_interleave_size: int,
    peer_dcp_size: int | None,
    peer_interleave_size: int | None,
    *,
    writes_into_peer: bool,
    block_size: int,
    non_mla_layer: str | None = None,
    whole_block_layer: str | None = None,
    tp_size: int | None = None,
    peer_tp_size: int | None = None,
) -> None: ...
class DCPWriteRuns(NamedTuple):
    local_blocks: np.ndarray
    local_slots: np.ndarray
    remote_blocks: np.ndarray
    remote_slots: np.ndarray
def dcp_write_runs(
    local_block_ids: Sequence[int],
    remote_block_ids: Sequence[int],
    block_size: int,
    dcp_size: int,
    interleave_size: int,
    dcp_rank: int,
) -> DCPWriteRuns: ...
