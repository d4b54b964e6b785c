# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import dtype as _torch_dtype  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.custom_op import PluggableLayer
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.model_executor.layers.quantization.base_config import (
    QuantizationConfig,
    QuantizeMethodBase as QuantizeMethodBase,
)
from vllm.model_executor.parameter import BasevLLMParameter
logger: _VllmLogger
WEIGHT_LOADER_V2_SUPPORTED: list[str]
def register_weight_loader_v2_supported_method(cls: Any): ...
def adjust_marlin_shard(
    param: Parameter,
    shard_size: int,
    shard_offset: int,
) -> tuple[int, int]: ...
def adjust_block_scale_shard(
    weight_block_size: tuple[int, ...] | None,
    shard_size: int,
    shard_offset: int,
) -> tuple[int, int]: ...
def adjust_scalar_to_fused_array(
    param_data: torch.Tensor,
    loaded_weight: torch.Tensor,
    shard_id: int | str,
) -> tuple[torch.Tensor, torch.Tensor]: ...
class LinearMethodBase(QuantizeMethodBase):
    @abstractmethod
    def create_weights(
        self,
        layer: torch.nn.Module,
        input_size_per_partition: int,
        output_partition_sizes: list[int],
        input_size: int,
        output_size: int,
        params_dtype: torch.dtype,
        **extra_weight_attrs: Any,
    ) -> Any: ...
    @abstractmethod
    def apply(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
class UnquantizedLinearMethod(LinearMethodBase):
    supports_pre_processed_weights: bool = ...
    def __init__(self) -> None: ...
    def create_weights(
        self,
        layer: torch.nn.Module,
        input_size_per_partition: int,
        output_partition_sizes: list[int],
        input_size: int,
        output_size: int,
        params_dtype: torch.dtype,
        **extra_weight_attrs: Any,
    ) -> None: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def apply(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    _gemm_impl: Callable[..., Tensor]
def apply_flattened(
    fn: Callable[[Any], torch.Tensor],
    x: torch.Tensor | QuantizedActivation,
) -> torch.Tensor: ...
class LinearBase(PluggableLayer):
    requires_unquantized_input: bool = ...
    def __init__(
        self,
        input_size: int,
        output_size: int,
        bias: bool = False,
        skip_bias_add: bool = False,
        params_dtype: torch.dtype | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
        *,
        return_bias: bool = True,
        disable_tp: bool = False,
        tp_rank: int | None = None,
        tp_size: int | None = None,
    ) -> None: ...
    def update_param_tp_status(self) -> None: ...
    input_size: int
    output_size: int
    has_bias: bool
    skip_bias_add: bool
    params_dtype: dtype
    quant_config: QuantizationConfig | None
    prefix: str
    allow_fp8_block_shape_mismatch: bool
    quant_method: QuantizeMethodBase
    return_bias: bool
    disable_tp: bool
    tp_rank: int
    tp_size: int
@PluggableLayer.register('replicated_linear')
class ReplicatedLinear(LinearBase):
    def __init__(
        self,
        input_size: int,
        output_size: int,
        bias: bool = True,
        skip_bias_add: bool = False,
        params_dtype: torch.dtype | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
        *,
        return_bias: bool = True,
        disable_tp: bool = False,
    ) -> None: ...
    def weight_loader(self, param: Parameter, loaded_weight: torch.Tensor) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor | tuple[torch.Tensor, Parameter | None]: ...
    def extra_repr(self) -> str: ...
    output_partition_sizes: Tensor | Module | Any
    bias: Parameter
@PluggableLayer.register('column_parallel_linear')
class ColumnParallelLinear(LinearBase):
    def __init__(
        self,
        input_size: int,
        output_size: int,
        bias: bool = True,
        gather_output: bool = False,
        skip_bias_add: bool = False,
        params_dtype: torch.dtype | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
        *,
        return_bias: bool = True,
        disable_tp: bool = False,
        tp_rank: int | None = None,
        tp_size: int | None = None,
    ) -> None: ...
    def _maybe_allow_fp8_block_shape_mismatch(self) -> None: ...
    def weight_loader(self, param: Parameter, loaded_weight: torch.Tensor) -> None: ...
    def weight_loader_v2(self, param: BasevLLMParameter, loaded_weight: torch.Tensor) -> Any: ...
    def forward(self, input_: Any) -> torch.Tensor | tuple[torch.Tensor, Parameter | None]: ...
    def extra_repr(self) -> str: ...
    input_size_per_partition: int
    output_size_per_partition: Any
    output_partition_sizes: list[Any]
    gather_output: bool
    bias: Parameter
class DCPGroupColumnParallelLinear(ColumnParallelLinear):
    def __init__(
        self,
        *args: Any,
        input_size: int = ...,
        output_size: int = ...,
        bias: bool = ...,
        gather_output: bool = ...,
        skip_bias_add: bool = ...,
        params_dtype: _torch_dtype | None = ...,
        quant_config: QuantizationConfig | None = ...,
        prefix: str = ...,
        return_bias: bool = ...,
        disable_tp: bool = ...,
    ) -> None: ...
    def _local_view(self, out: torch.Tensor) -> torch.Tensor: ...
    group_size: int
    qrep_active: bool
    rank_in_group: int
class StackedColumnParallelLinear(ColumnParallelLinear):
    shard_ids: tuple[str | int, ...]
    def __init__(
        self,
        *args: Any,
        input_size: int = ...,
        output_size: int = ...,
        bias: bool = ...,
        gather_output: bool = ...,
        skip_bias_add: bool = ...,
        params_dtype: _torch_dtype | None = ...,
        quant_config: QuantizationConfig | None = ...,
        prefix: str = ...,
        return_bias: bool = ...,
        disable_tp: bool = ...,
        tp_rank: int | None = ...,
        tp_size: int | None = ...,
    ) -> None: ...
    def _get_shard_size_mapping(self, loaded_shard_id: Any) -> int | None: ...
    def validate_shard_id(self, shard_id: Any, param: Parameter | None = None) -> bool: ...
    def pop_missing_shards(self) -> list[str]: ...
    loaded_shard_ids: dict[str, set[str | int]]
class MergedColumnParallelLinear(StackedColumnParallelLinear):
    def __init__(
        self,
        input_size: int,
        output_sizes: list[int],
        bias: bool = True,
        gather_output: bool = False,
        skip_bias_add: bool = False,
        params_dtype: torch.dtype | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
        *,
        return_bias: bool = True,
        disable_tp: bool = False,
        padding_size: int = 0,
    ) -> None: ...
    def _zero_output_padding(self, param: torch.Tensor) -> None: ...
    @property
    def _checkpoint_output_sizes(self) -> list[int]: ...
    def _get_shard_size_mapping(self, loaded_shard_id: int) -> int: ...
    def validate_shard_id(self, shard_id: Any, param: Parameter | None = None) -> bool: ...
    def weight_loader(
        self,
        param: Parameter,
        loaded_weight: torch.Tensor,
        loaded_shard_id: tuple[int, ...] | int | None = None,
    ) -> None: ...
    def _load_fused_module_from_checkpoint(
        self,
        param: BasevLLMParameter,
        loaded_weight: torch.Tensor,
        output_sizes: list[int] | None = None,
    ) -> None: ...
    def weight_loader_v2(
        self,
        param: BasevLLMParameter,
        loaded_weight: torch.Tensor,
        loaded_shard_id: tuple[int, ...] | int | None = None,
    ) -> None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Iterable[str]: ...
    padding_size: int
    output_sizes: list[int]
class QKVParallelLinear(StackedColumnParallelLinear):
    shard_ids: tuple[str, ...] = ('q', 'k', 'v')
    def __init__(
        self,
        hidden_size: int,
        head_size: int,
        total_num_heads: int,
        total_num_kv_heads: int | None = None,
        bias: bool = True,
        skip_bias_add: bool = False,
        params_dtype: torch.dtype | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
        *,
        return_bias: bool = True,
        disable_tp: bool = False,
        v_head_size: int | None = None,
    ) -> None: ...
    def _get_shard_offset_mapping(self, loaded_shard_id: str) -> Any: ...
    def _get_shard_size_mapping(self, loaded_shard_id: str) -> Any: ...
    def _load_fused_module_from_checkpoint(
        self,
        param: BasevLLMParameter,
        loaded_weight: torch.Tensor,
    ) -> None: ...
    def weight_loader_v2(
        self,
        param: BasevLLMParameter,
        loaded_weight: torch.Tensor,
        loaded_shard_id: str | None = None,
    ) -> None: ...
    def weight_loader(
        self,
        param: Parameter,
        loaded_weight: torch.Tensor,
        loaded_shard_id: str | None = None,
    ) -> None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Iterable[str]: ...
    hidden_size: int
    head_size: int
    v_head_size: int
    total_num_heads: int
    total_num_kv_heads: int
    num_heads: Any
    num_kv_heads: int
    num_kv_head_replicas: Any
    output_sizes: list[int | Any]
class MinimaxM3QKVParallelLinearWithIndexer(QKVParallelLinear):
    shard_ids: tuple[str, str, str, str, str] = ...
    def __init__(
        self,
        hidden_size: int,
        head_size: int,
        total_num_heads: int,
        total_num_kv_heads: int,
        total_num_index_heads: int,
        index_head_size: int,
        bias: bool = False,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
        replicate_index_q: bool = False,
    ) -> None: ...
    def _get_shard_offset_mapping(self, loaded_shard_id: str) -> int | None: ...
    def _get_shard_size_mapping(self, loaded_shard_id: str) -> int | None: ...
    def weight_loader_v2(
        self,
        param: BasevLLMParameter,
        loaded_weight: torch.Tensor,
        loaded_shard_id: str | None = None,
    ) -> None: ...
    def weight_loader(
        self,
        param: Parameter,
        loaded_weight: torch.Tensor,
        loaded_shard_id: str | None = None,
    ) -> None: ...
    total_num_index_heads: int
    index_head_size: int
    replicate_index_q: bool
    num_index_heads: int
class KimiK3MergedQKVGateLinear(MergedColumnParallelLinear):
    def __init__(
        self,
        hidden_size: int,
        q_lora_rank: int,
        kv_lora_rank: int,
        qk_rope_head_dim: int,
        total_num_heads: int,
        v_head_dim: int,
        bias: bool = False,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def _load_with_replicated_latents(
        self,
        loader: Callable[..., None],
        param: Parameter,
        loaded_weight: torch.Tensor,
        loaded_shard_id: tuple[int, ...] | int | None,
    ) -> None: ...
    def weight_loader(
        self,
        param: Parameter,
        loaded_weight: torch.Tensor,
        loaded_shard_id: tuple[int, ...] | int | None = None,
    ) -> None: ...
    def weight_loader_v2(
        self,
        param: BasevLLMParameter,
        loaded_weight: torch.Tensor,
        loaded_shard_id: tuple[int, ...] | int | None = None,
    ) -> None: ...
@PluggableLayer.register('row_parallel_linear')
class RowParallelLinear(LinearBase):
    def __init__(
        self,
        input_size: int,
        output_size: int,
        bias: bool = True,
        input_is_parallel: bool = True,
        skip_bias_add: bool = False,
        params_dtype: torch.dtype | None = None,
        reduce_results: bool = True,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
        *,
        return_bias: bool = True,
        disable_tp: bool = False,
    ) -> None: ...
    def weight_loader(self, param: Parameter, loaded_weight: torch.Tensor) -> None: ...
    def weight_loader_v2(self, param: BasevLLMParameter, loaded_weight: torch.Tensor) -> None: ...
    def forward(self, input_: Any) -> torch.Tensor | tuple[torch.Tensor, Parameter | None]: ...
    def extra_repr(self) -> str: ...
    input_size_per_partition: Any
    output_size_per_partition: int
    output_partition_sizes: list[int]
    input_is_parallel: bool
    reduce_results: bool
    bias: Parameter
