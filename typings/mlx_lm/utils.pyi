# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn import Module  # type: ignore[import-not-found, import-untyped]
from typing import Literal, overload
from pathlib import Path
from typing import Any, Callable, Dict, List, Optional, Tuple, Type, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.tokenizer_utils import TokenizerWrapper
MODEL_REMAPPING: dict[str, str]
MODEL_ARCHITECTURE_REMAPPING: dict[tuple[str, str], str]
MAX_FILE_SIZE_GB: int
def can_run_metal() -> Any: ...
def maybe_set_recommended_wired_limit() -> Optional[int]: ...
def _parse_size(x: Any) -> int: ...
def _unpack_awq_weights(qweight: mx.array) -> mx.array: ...
def _transform_awq_weights(
    weights: Dict[str, mx.array],
    quantization_config: Dict[str, Any],
) -> Tuple[Dict[str, mx.array], Dict[str, Any]]: ...
def _get_classes(config: dict[Any, Any]) -> tuple[Any, Any]: ...
def get_total_parameters(model: Any) -> Any: ...
def compute_bits_per_weight(model: Any) -> Any: ...
DEFAULT_ALLOW_PATTERNS: list[str]
def _download(
    path_or_hf_repo: str,
    revision: Optional[str] = None,
    allow_patterns: Optional[List[str]] = None,
) -> Path: ...
def hf_repo_to_path(hf_repo: Any) -> Any: ...
def _compressed_tensors_quantization(quantization_config: dict[Any, Any]) -> dict[Any, Any]: ...
_FLOAT_TAG_KEY: str
_FLOAT_TAGS: dict[str, float]
def _decode_tagged_floats(obj: Any) -> Any: ...
def _encode_tagged_floats(obj: Any) -> Any: ...
def load_config(model_path: Path) -> dict[Any, Any]: ...
def infer_quant_config(path: str, module: nn.Module, weights: dict[Any, Any]) -> dict[Any, Any]: ...
def load_model(
    model_path: Path,
    lazy: bool = False,
    strict: bool = True,
    model_config: Optional[Dict[str, Any]] = None,
    get_model_classes: Callable[[dict[Any, Any]], Tuple[Type[nn.Module], Type[Any]]] = ...,
    trust_remote_code: bool = False,
) -> Tuple[nn.Module, dict[Any, Any]]: ...
def load_adapters(model: nn.Module, adapter_path: str) -> nn.Module: ...
def load_tokenizer(
    model_path: Any,
    tokenizer_config_extra: Any = None,
    eos_token_ids: Any = None,
) -> TokenizerWrapper: ...
def _tokenizer_defaults(model_path: Path) -> Optional[Dict[str, Any]]: ...
@overload
def load(
    path_or_hf_repo: str,
    tokenizer_config: Optional[Dict[str, Any]] = None,
    model_config: Optional[Dict[str, Any]] = None,
    adapter_path: Optional[str] = None,
    lazy: bool = False,
    return_config: Literal[False] = False,
    revision: Optional[str] = None,
    trust_remote_code: bool = False,
) -> tuple[Module, TokenizerWrapper]: ...
@overload
def load(
    path_or_hf_repo: str,
    tokenizer_config: Optional[Dict[str, Any]] = None,
    model_config: Optional[Dict[str, Any]] = None,
    adapter_path: Optional[str] = None,
    lazy: bool = False,
    *,
    return_config: Literal[True],
    revision: Optional[str] = None,
    trust_remote_code: bool = False,
) -> tuple[Module, TokenizerWrapper, dict[str, Any]]: ...
@overload
def load(
    path_or_hf_repo: str,
    tokenizer_config: Optional[Dict[str, Any]] = None,
    model_config: Optional[Dict[str, Any]] = None,
    adapter_path: Optional[str] = None,
    lazy: bool = False,
    return_config: bool = False,
    revision: Optional[str] = None,
    trust_remote_code: bool = False,
) -> Union[Tuple[nn.Module, TokenizerWrapper], Tuple[nn.Module, TokenizerWrapper, Dict[str, Any]]]: ...
def sharded_load(
    repo: Any,
    pipeline_group: Optional[mx.distributed.Group] = None,
    tensor_group: Optional[mx.distributed.Group] = None,
    return_config: bool = False,
    *,
    tokenizer_config: Optional[Dict[str, Any]] = None,
    trust_remote_code: bool = False,
) -> Any: ...
def pipeline_load(repo: Any, return_config: Any = False) -> Any: ...
def make_shards(weights: dict[Any, Any], max_file_size_gb: int = ...) -> list[Any]: ...
def create_model_card(path: Union[str, Path], hf_path: Union[str, Path, None]) -> None: ...
def upload_to_hub(path: str, upload_repo: str) -> None: ...
def save_model(
    save_path: Union[str, Path],
    model: nn.Module,
    *,
    donate_model: bool = False,
) -> None: ...
def _takes_global_scale(module: nn.Module) -> bool: ...
def quantize_model(
    model: nn.Module,
    config: dict[Any, Any],
    group_size: Optional[int],
    bits: Optional[int],
    mode: str = 'affine',
    global_scale: bool = False,
    quant_predicate: Optional[Callable[[str, nn.Module], Union[bool, dict[Any, Any]]]] = None,
) -> Tuple[nn.Module, dict[Any, Any]]: ...
def dequantize_model(model: nn.Module) -> nn.Module: ...
def save_config(
    config: dict[Any, Any],
    config_path: Union[str, Path],
    *,
    keep_vision_config: bool = False,
) -> None: ...
def save(
    dst_path: Union[str, Path],
    src_path_or_repo: Union[str, Path],
    model: nn.Module,
    tokenizer: TokenizerWrapper,
    config: Dict[str, Any],
    donate_model: bool = True,
) -> None: ...
def common_prefix_len(list1: Any, list2: Any) -> Any: ...
def does_model_support_input_embeddings(model: nn.Module) -> bool: ...
e: Any
