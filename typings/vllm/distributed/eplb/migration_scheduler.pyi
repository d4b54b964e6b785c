# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
import numpy as np
@dataclass(frozen=True, slots=True)
class MigrationFlow:
    src_rank: int
    dst_rank: int
    expert_ids: tuple[int, ...]
def schedule_migration_batches(
    num_local_experts: int,
    old_indices: np.ndarray,
    new_indices: np.ndarray,
) -> list[list[MigrationFlow]]: ...
def schedule_migration_batches_for_layers(
    num_local_experts: int,
    old_indices: np.ndarray,
    new_indices: np.ndarray,
) -> list[list[list[MigrationFlow]]]: ...
__all__ = ['MigrationFlow', 'schedule_migration_batches', 'schedule_migration_batches_for_layers']
