# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from compressed_tensors.quantization import QuantizationArgs  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.base_config import QuantizeMethodBase
from vllm.triton_utils import tl, triton
@triton.jit
def _dequant_gather_kernel(
    ids_ptr: Any,
    packed_ptr: Any,
    scale_ptr: Any,
    out_ptr: Any,
    hidden: Any,
    packed_cols: Any,
    num_groups: Any,
    NUM_BITS: tl.constexpr,
    PACK_FACTOR: tl.constexpr,
    GROUP_SIZE: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def _dequant_gather_triton(
    ids: torch.Tensor,
    weight_packed: torch.Tensor,
    weight_scale: torch.Tensor,
    hidden: int,
    num_bits: int,
) -> torch.Tensor: ...
class CompressedTensorsEmbeddingWNA16Int(QuantizeMethodBase):
    def __init__(self, weight_quant: QuantizationArgs) -> None: ...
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
    def embedding(self, layer: torch.nn.Module, input_: torch.Tensor) -> torch.Tensor: ...
    def apply(self, layer: torch.nn.Module, *args: Any, **kwargs: Any) -> torch.Tensor: ...
    num_bits: Any
    pack_factor: Any
    strategy: Any
    group_size: Any
    is_group: Any | bool
__all__ = ['CompressedTensorsEmbeddingWNA16Int']
