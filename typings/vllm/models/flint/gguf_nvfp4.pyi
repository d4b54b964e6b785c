# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterator
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
_GGUF_NVFP4: int
_QK: int
_BLOCK_BYTES: int
_LAYER_NAMES: dict[str, str]
_EXPERT_NAMES: dict[str, str]
_GLOBAL_NAMES: dict[str, str]
def find_gguf_file(
    model_path: str,
    revision: str | None = None,
    download_dir: str | None = None,
) -> str | None: ...
def _repack_nvfp4(blocks: torch.Tensor, n_cols: int) -> tuple[torch.Tensor, torch.Tensor]: ...
_E2M1_POS: tuple[float, float, float, float, float, float, float, float]
_E2M1: tuple[float, ...]
def dequantize_nvfp4(
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    global_scale: torch.Tensor | None = None,
    out_dtype: torch.dtype = ...,
) -> torch.Tensor: ...
def _as_tensor(data: np.ndarray) -> torch.Tensor: ...
def _map_name(name: str) -> tuple[str, bool]: ...
def gguf_nvfp4_weights_iterator(
    path: str,
    device: torch.device | str = 'cuda',
    dequantize: frozenset[str] = ...,
) -> Iterator[tuple[str, torch.Tensor]]: ...
