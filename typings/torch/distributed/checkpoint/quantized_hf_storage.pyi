# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import Size, dtype
import logging
from typing import Any
import torch
from torch.distributed.checkpoint.planner import LoadPlanner, ReadItem
from torch.distributed.checkpoint.hf_storage import HuggingFaceStorageReader
logger: logging.Logger
class QuantizedHuggingFaceStorageReader(HuggingFaceStorageReader):
    def __init__(
        self,
        path: str,
        thread_count: int = 1,
        target_dtype: torch.dtype = ...,
        block_size: int = 128,
    ) -> None: ...
    def read_metadata(self) -> Any: ...
    def _load_quantization_metadata(self) -> None: ...
    def _build_weight_scale_mapping(self, weight_map: dict[str, str]) -> None: ...
    def _process_read_request(self, f: Any, req: ReadItem, planner: LoadPlanner) -> None: ...
    def _get_slice_to_block_mapping(
        self,
        req: ReadItem,
    ) -> tuple[tuple[int, int], tuple[int, int], slice, slice]: ...
    def _dequantize_tensor_mxfp4(
        self,
        blocks: torch.Tensor,
        scales: torch.Tensor,
        req: ReadItem,
        group_start: int,
        offset_in_first_group: int,
    ) -> torch.Tensor: ...
    def _dequantize_tensor(
        self,
        weight: torch.Tensor,
        scale_inv: torch.Tensor,
        full_tensor_shape: torch.Size,
        slice_info: tuple[tuple[int, int], tuple[int, int], slice, slice],
    ) -> torch.Tensor: ...
    def _is_tensor_quantized(self, tensor_fqn: str) -> bool: ...
    def _read_quantized_tensor_with_block_alignment(
        self,
        req: ReadItem,
        safetensor_file: Any,
    ) -> torch.Tensor: ...
    target_dtype: dtype
    block_size: int
    _weight_scale_mapping: dict[str, str]
    _weight_map: dict[str, str]
    _tensor_full_shapes: dict[str, Size]
__all__ = ['QuantizedHuggingFaceStorageReader']
