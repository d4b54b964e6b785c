# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C._distributed_c10d import ProcessGroup  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.fused_moe.router.fused_moe_router import FusedMoERouter
import weakref
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.base_config import QuantizeMethodBase
class _BufferPool:
    pools: weakref.WeakValueDictionary[tuple[int, torch.device, int, int, int, int, int, str], _BufferPool] = ...
    def __init__(self, dg, group, experts, tokens, topk, hidden, intermediate, act): ...
    @classmethod
    def get(cls, dg, group, experts, tokens, topk, hidden, intermediate, act, device): ...
    owner: Any
    views: dict[str, Any]
class _MegaMoEMethod(QuantizeMethodBase):
    def create_weights(self, layer, *args, **kwargs): ...
    def apply(self, layer, *args, **kwargs): ...
    def process_weights_after_loading(self, layer): ...
class Step5MegaMoEExperts(nn.Module):
    def __init__(self, vllm_config, *, num_experts, top_k, hidden_size, intermediate_size, quant_config, activation, activation_clamp, prefix, max_num_tokens=None): ...
    def weight_loader(self, param, loaded_weight, weight_name=None, shard_id=None, expert_id=None, return_success=False): ...
    def _convert_fp8(self, name): ...
    def _prepare_nvfp4(self): ...
    def prepare_weights(self): ...
    def get_symm_buffer(self): ...
    def _forward_impl(self, hidden_states, topk_weights, topk_ids, padding=None): ...
    def forward(self, hidden_states, topk_weights, topk_ids, padding=None): ...
    group: ProcessGroup
    num_experts: Any
    num_local_experts: Any
    expert_start: Any
    top_k: Any
    hidden_size: Any
    intermediate_size: Any
    max_tokens: Any
    activation: str | Any
    activation_clamp: Any
    prefix: Any
    fp8: bool
    nvfp4: bool
    mma_type: str
    quant_method: _MegaMoEMethod
    ready: bool
    pool: Any | None
    l2_activation_scale: int | float | Any
    dg: Any
class Step5MegaMoE(nn.Module):
    def __init__(self, vllm_config, *, num_experts, top_k, hidden_size, intermediate_size, quant_config, activation, activation_clamp, prefix, renormalize, scoring_func, e_score_correction_bias, routed_scaling_factor, sequence_parallel=False): ...
    def forward(self, hidden_states, router_logits, padding=None): ...
    sequence_parallel: Any
    layer_id: int
    router: FusedMoERouter
    routed_experts: Step5MegaMoEExperts
