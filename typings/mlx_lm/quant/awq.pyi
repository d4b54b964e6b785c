# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass, field
from typing import Any, Callable, Dict
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
@dataclass
class ScaleConfig:
    prev: nn.Module
    layers: list[nn.Module]
    block: nn.Module | None = None
    kwargs: list[Any] = field(default_factory=list)
    use_config: Callable[[nn.Module], bool] | None = None
@dataclass
class AWQConfig:
    embed: str
    lm_head: str
    no_clip: list[str]
    scale_configs: list[ScaleConfig]
    lm_key: str | None = None
def update(cfg: Any, **kwargs: Any) -> Any: ...
llama_awq: AWQConfig
gemma3_text_awq: AWQConfig
gemma3_awq: Any
deepseek_v2_awq: AWQConfig
AWQ_MODEL_CONFIGS: dict[str, Any]
def mse(x: Any, y: Any) -> Any: ...
def submodule_from_key(module: Any, key: Any) -> Any: ...
def run_layer(
    layer: nn.Module,
    x: mx.array,
    indices: mx.array | None = None,
    batch_size: int = 32,
    **kwargs: Any,
) -> Any: ...
def dist_split(x: mx.array, group: mx.distributed.Group) -> Any: ...
def search_best_scale(
    layers: list[nn.Module],
    quantize_func: Callable[..., Any],
    block: nn.Module | None,
    layer_kwargs: dict[Any, Any],
    n_grid: int,
) -> Any: ...
def apply_scale(prev_op: Any, layers: Any, scales: Any) -> None: ...
def scale_block(
    block: nn.Module,
    configs: list[ScaleConfig],
    quantize_func: Callable[..., Any],
    layer_kwargs: dict[Any, Any],
    n_grid: int,
) -> None: ...
def search_best_clip(
    module: nn.Module,
    quantize_func: Callable[..., Any],
    group_size: int,
    n_grid: int,
    max_shrink: float = 0.5,
    batch_size: int = 64,
    n_frames: int = 512,
) -> Any: ...
def clip_block(
    block: nn.Module,
    no_clip_keys: list[str],
    quantize_func: Callable[..., Any],
    group_size: int,
    n_grid: int = 20,
) -> None: ...
def awq_quantize(
    model: Any,
    inputs: mx.array,
    awq_config: AWQConfig,
    group_size: int = 64,
    bits: int = 3,
    embed_group_size: int = 32,
    embed_bits: int = 4,
    n_grid: int = 20,
) -> None: ...
def update_config(model: nn.Module, config: Dict[str, Any]) -> Dict[str, Any]: ...
def main() -> None: ...
