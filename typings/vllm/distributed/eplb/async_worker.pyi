# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import threading
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.eplb.eplb_state import EplbModelState, EplbState
logger: _VllmLogger
def start_async_worker(state: EplbState, is_profile: bool = False) -> threading.Thread: ...
def run_rebalance_experts(
    model_state: EplbModelState,
    eplb_state: EplbState,
    physical_to_logical_map_cpu: torch.Tensor,
    stream: torch.Stream,
) -> torch.Tensor: ...
def transfer_run_periodically(
    state: EplbState,
    stream: torch.Stream,
    is_profile: bool = False,
) -> None: ...
def _transfer_cycle(state: EplbState, stream: torch.Stream, is_profile: bool) -> None: ...
