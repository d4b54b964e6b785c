# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from torch._C import device as _torch__C_device, dtype  # type: ignore[import-not-found, import-untyped]
from typing import Literal
from abc import ABC, abstractmethod
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch._inductor.pattern_matcher import Match  # type: ignore[import-not-found, import-untyped]
from torch._ops import OpOverload  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.input_quant_fp8 import QuantFP8
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
ROTARY_OP: OpOverload[..., Any]
FLASHINFER_ROTARY_OP: OpOverload[..., Any]
MROPE_OP: OpOverload[..., Any]
QUANT_OPS: dict[QuantKey, OpOverload]
SILU_MUL_OP: OpOverload[..., Any]
class MatcherCustomOp(ABC):
    def __init__(self, enabled: bool) -> None: ...
    @abstractmethod
    def forward_custom(self, *args: Any, **kwargs: Any) -> Any: ...
    @abstractmethod
    def forward_native(self, *args: Any, **kwargs: Any) -> Any: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def empty(self, *args: Any, **kwargs: Any) -> torch.Tensor: ...
    def empty_int64(self, *args: Any, **kwargs: Any) -> torch.Tensor: ...
    def empty_f32(self, *args: Any, **kwargs: Any) -> torch.Tensor: ...
    def inputs(self) -> list[torch.Tensor]: ...
    model_dtype: Literal['auto'] | Literal['half'] | Literal['float16'] | Literal['bfloat16'] | Literal['float'] | Literal['float32'] | dtype | None
    device: Literal['auto'] | Literal['cuda'] | Literal['cpu'] | Literal['tpu'] | Literal['xpu'] | _torch__C_device | None
    enabled: bool
    forward: Callable[..., Any]
def aiter_fused_rope_supported(match: Match, head_size: int) -> bool: ...
def rope_custom_op_is_c_kernel() -> bool: ...
class MatcherRotaryEmbedding(MatcherCustomOp):
    def __init__(
        self,
        is_neox: bool,
        head_size: int,
        num_heads: int,
        num_kv_heads: int,
        use_flashinfer: bool = False,
    ) -> None: ...
    def inputs(self) -> list[torch.Tensor]: ...
    def forward_custom(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor | None,
        cos_sin_cache: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def forward_native(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor,
        cos_sin_cache: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    rotary_op: OpOverload[..., Any]
    is_neox: bool
    head_size: int
    num_heads: int
    num_kv_heads: int
    q_size: int
    kv_size: int
class MatcherMRotaryEmbedding(MatcherCustomOp):
    def __init__(
        self,
        is_neox: bool,
        head_size: int,
        rotary_dim: int,
        num_heads: int,
        num_kv_heads: int,
        mrope_section: tuple[int, int, int],
        mrope_interleaved: bool,
        enabled: bool | None = None,
    ) -> None: ...
    def inputs(self) -> list[torch.Tensor]: ...
    def forward_custom(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor,
        cos_sin_cache: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def forward_native(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor,
        cos_sin_cache: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    is_neox: bool
    head_size: int
    rotary_dim: int
    num_heads: int
    num_kv_heads: int
    q_size: int
    kv_size: int
    mrope_section: tuple[int, int, int]
    mrope_interleaved: bool
class MatcherRMSNormGated(MatcherCustomOp):
    def __init__(
        self,
        epsilon: float,
        enabled: bool | None = None,
        norm_before_gate: bool = True,
        group_size: int | None = None,
        activation: str = 'swish',
    ) -> None: ...
    def inputs(self) -> list[torch.Tensor]: ...
    def forward_custom(
        self,
        x: torch.Tensor,
        z: torch.Tensor,
        weight: torch.Tensor,
    ) -> torch.Tensor: ...
    def forward_native(
        self,
        x: torch.Tensor,
        z: torch.Tensor,
        weight: torch.Tensor,
    ) -> torch.Tensor: ...
    epsilon: float
    norm_before_gate: bool
    group_size: int | None
    activation: str
class MatcherDeepseekScalingRotaryEmbedding(MatcherCustomOp):
    def __init__(
        self,
        is_neox: bool,
        head_size: int,
        num_heads: int,
        num_kv_heads: int,
        use_flashinfer: bool = False,
        enabled: bool | None = None,
    ) -> None: ...
    def inputs(self) -> list[torch.Tensor]: ...
    def forward_custom(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor | None,
        cos_sin_cache: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def forward_native(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor | None,
        cos_sin_cache: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    is_neox: bool
    head_size: int
    num_heads: int
    num_kv_heads: int
    q_size: int
    kv_size: int
    rotary_dim: int
    use_flashinfer: bool
class MatcherQuantFP8(MatcherCustomOp):
    def __init__(
        self,
        quant_key: QuantKey,
        enabled: bool | None = None,
        has_col_major_scales: bool = False,
        is_e8m0: bool = False,
        match_rocm_aiter: bool = False,
        is_tma_aligned: bool = False,
    ) -> None: ...
    def forward_rocm_aiter(
        self,
        input: torch.Tensor,
        scale: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def forward_custom(
        self,
        input: torch.Tensor,
        scale: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def forward_native(
        self,
        input: torch.Tensor,
        scale: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def make_scale(self, input: torch.Tensor, transposed: bool = False) -> torch.Tensor: ...
    def inputs(self) -> list[torch.Tensor]: ...
    quant_key: QuantKey
    has_col_major_scales: bool
    is_e8m0: bool
    match_rocm_aiter: bool
    is_tma_aligned: bool
    QUANT_OP: OpOverload[..., Any]
    quant_fp8: QuantFP8
class MatcherSiluAndMul(MatcherCustomOp):
    def __init__(self, enabled: bool | None = None) -> None: ...
    def inputs(self) -> list[torch.Tensor]: ...
    def forward_custom(self, x: torch.Tensor) -> torch.Tensor: ...
    def forward_native(self, x: torch.Tensor) -> torch.Tensor: ...
