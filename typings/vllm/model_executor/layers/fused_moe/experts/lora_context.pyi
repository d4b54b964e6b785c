# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.lora.punica_wrapper.punica_base import PunicaWrapperBase
@dataclass(slots=True)
class MoELoRAContext:
    w13_lora_a_stacked: tuple[torch.Tensor, ...]
    w13_lora_b_stacked: tuple[torch.Tensor, ...]
    w2_lora_a_stacked: tuple[torch.Tensor, ...]
    w2_lora_b_stacked: tuple[torch.Tensor, ...]
    adapter_enabled: torch.Tensor
    max_loras: int
    top_k: int
    w13_num_slices: int
    fully_sharded: bool
    tp_rank: int
    tp_size: int
    local_num_experts: int
    punica_wrapper: PunicaWrapperBase
    use_tuned_config: bool
    enable_moe_shared_loras: bool = False
    aux_stream: torch.cuda.Stream | None = None
    events: tuple[torch.cuda.Event, ...] | None = None
    local_token_lora_mapping: torch.Tensor | None = None
    original_hidden_states: torch.Tensor | None = None
