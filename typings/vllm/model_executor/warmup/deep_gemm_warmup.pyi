# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any, TypeAlias, TypeGuard
import torch  # type: ignore[import-not-found, import-untyped]
from tqdm import tqdm  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.tracing import instrument
from vllm.models.deepseek_v4.nvidia.model import DeepseekV4MoE
from vllm.models.glm5next.common.model import Glm5NextMoE
from vllm.models.kimi_k3.nvidia.model import KimiMoE
from vllm.models.minimax_m3.nvidia.model import MiniMaxM3MoE
from vllm.models.qwen4_exp.nvidia.mega_moe import Qwen4ExpMegaMoeBlock
MegaMoEModule: TypeAlias = DeepseekV4MoE | KimiMoE | MiniMaxM3MoE | Qwen4ExpMegaMoeBlock | Glm5NextMoE
def _generate_optimal_warmup_m_values(
    max_tokens: int,
    n: int,
    device: torch.device,
) -> list[int]: ...
def _extract_data_from_fused_moe_module(
    m_: torch.nn.Module,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor, int]: ...
def _deep_gemm_linear_data(module: torch.nn.Module) -> tuple[torch.Tensor, torch.Tensor] | None: ...
def _fused_moe_grouped_gemm_may_use_deep_gemm(module: torch.nn.Module) -> bool: ...
def _mega_moe_uses_mega_gate(module: torch.nn.Module) -> TypeGuard[DeepseekV4MoE]: ...
def _mega_moe_may_use_deep_gemm(module: torch.nn.Module) -> TypeGuard[MegaMoEModule]: ...
FP8_GEMM_NT_WARMUP_CACHE: set[torch.Size]
def _get_fp8_gemm_nt_m_values(w: torch.Tensor, max_tokens: int) -> list[int]: ...
def _deepgemm_fp8_gemm_nt_warmup(
    w: torch.Tensor,
    ws: torch.Tensor,
    max_tokens: int,
    pbar: tqdm | None = None,
) -> None: ...
FP8_EINSUM_WARMUP_CACHE: set[tuple[Any, ...]]
FP8_EINSUM_BLOCK_M_GRANULARITY: int
def _fp8_einsum_warmup_data(
    module: torch.nn.Module,
) -> tuple[torch.Tensor, torch.Tensor, tuple[int, int, int], bool, bool] | None: ...
def _get_fp8_einsum_warmup_key(
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    recipe: tuple[int, int, int],
    tma_aligned_scales: bool,
    quantize_output: bool,
) -> tuple[Any, ...]: ...
def _get_fp8_einsum_m_values(weight: torch.Tensor, max_tokens: int) -> list[int]: ...
def _deepgemm_fp8_einsum_warmup(
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    recipe: tuple[int, int, int],
    tma_aligned_scales: bool,
    quantize_output: bool,
    max_tokens: int,
    pbar: tqdm | None = None,
) -> None: ...
GROUPED_FP8_GEMM_NT_CONTIGUOUS_WARMUP_CACHE: set[torch.Size]
def _get_grouped_gemm_params(
    w1: torch.Tensor,
    w2: torch.Tensor,
    num_topk: int,
    max_tokens: int,
) -> tuple[int, int, list[tuple[int, int, torch.Tensor]]]: ...
def _deepgemm_grouped_fp8_gemm_nt_contiguous_warmup(
    w1: torch.Tensor,
    w2: torch.Tensor,
    w1_scale: torch.Tensor,
    w2_scale: torch.Tensor,
    num_topk: int,
    max_tokens: int,
    pbar: tqdm | None = None,
) -> None: ...
FP8_FP4_MEGA_MOE_WARMUP_CACHE: set[tuple[Any, ...]]
def _get_fp8_fp4_mega_moe_warmup_key(module: MegaMoEModule) -> tuple[Any, ...]: ...
def _get_fp8_fp4_mega_moe_m_values(module: MegaMoEModule, max_tokens: int) -> list[int]: ...
def _deepgemm_fp8_fp4_mega_moe_warmup(
    module: MegaMoEModule,
    max_tokens: int,
    pbar: tqdm | None = None,
) -> None: ...
def deepgemm_fp8_gemm_nt_warmup(
    model: torch.nn.Module,
    max_tokens: int,
    pbar: tqdm | None = None,
) -> None: ...
def deepgemm_grouped_fp8_gemm_nt_contiguous_warmup(
    model: torch.nn.Module,
    max_tokens: int,
    pbar: tqdm | None = None,
) -> None: ...
def deepgemm_fp8_einsum_warmup(
    model: torch.nn.Module,
    max_tokens: int,
    pbar: tqdm | None = None,
) -> None: ...
@torch.inference_mode()
def deepgemm_fp8_fp4_mega_moe_warmup(
    model: torch.nn.Module,
    max_tokens: int,
    pbar: tqdm | None = None,
) -> None: ...
def _count_warmup_iterations(model: torch.nn.Module, max_tokens: int) -> int: ...
@instrument(span_name='DeepGemm warmup')
def deep_gemm_warmup(model: torch.nn.Module, max_tokens: int) -> None: ...
