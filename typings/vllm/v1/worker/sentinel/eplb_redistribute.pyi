# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.worker.gpu.model_runner import GPUModelRunner
logger: _VllmLogger
def compute_dead_ep_ranks(
    dead_dp_ranks: set[int] | list[int],
    tp_size: int,
    pcp_size: int = 1,
) -> set[int]: ...
def mark_dead_expert_slots_inplace(
    physical_to_logical_map: torch.Tensor,
    dead_ep_ranks: set[int],
    num_local_experts: int,
) -> None: ...
def redistribute_expert_placement(
    physical_to_logical_map: torch.Tensor,
    num_logical: int,
    num_local_experts: int,
) -> set[tuple[int, int]]: ...
def reload_experts_from_disk(
    model: torch.nn.Module,
    vllm_config: VllmConfig,
    reload_set: set[tuple[int, int]],
    physical_to_logical_map: torch.Tensor,
) -> None: ...
def reset_eplb_async_state(model_runner: GPUModelRunner) -> None: ...
