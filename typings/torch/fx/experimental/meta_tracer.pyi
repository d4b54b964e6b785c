# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx.node
import torch.nn
from torch._tensor import Tensor
from collections.abc import Callable
from typing import Any, TypeVar
import torch
import torch.fx
from torch.fx.node import Node
from torch.fx.proxy import Proxy
_C = TypeVar('_C', bound=Callable[..., Any])
def embedding_override(self: torch.nn.Embedding, input: torch.Tensor) -> torch.Tensor: ...
def nn_layernorm_override(self: torch.nn.LayerNorm, input: torch.Tensor) -> torch.Tensor: ...
def torch_relu_override(x: torch.Tensor) -> torch.Tensor: ...
def torch_nn_relu_override(self: torch.nn.ReLU, x: torch.Tensor) -> torch.Tensor: ...
def functional_relu_override(x: torch.Tensor, inplace: bool = False) -> torch.Tensor: ...
def torch_where_override(
    condition: torch.Tensor,
    x: torch.Tensor,
    y: torch.Tensor,
) -> torch.Tensor: ...
def torch_abs_override(input: torch.Tensor, *, out: torch.Tensor | None = None) -> torch.Tensor: ...
manual_meta_overrides: dict[Callable[..., Any], Callable[..., Any]]
def gen_constructor_wrapper(target: _C) -> tuple[Callable[..., Any], _C]: ...
class MetaProxy(torch.fx.Proxy):
    def install_tensor_meta(self, tensor_meta: torch.Tensor) -> None: ...
    def size(self, dim: int | None = None) -> Any: ...
    def dim(self) -> Any: ...
    @property
    def shape(self) -> Any: ...
    @property
    def dtype(self) -> Any: ...
    @property
    def device(self) -> MetaDeviceAttribute: ...
    def __getattr__(self, k: str) -> Any: ...
    _tensor_meta: Tensor
class MetaAttribute(MetaProxy):
    def __init__(self, root: MetaProxy, attr: str) -> None: ...
    @property
    def node(self) -> Any: ...  # type: ignore[override]
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    root: MetaProxy
    attr: str
    _node: Node | None
class MetaDeviceAttribute(MetaAttribute): ...
def proxys_to_metas(v: Any) -> Any: ...
class MetaTracer(torch.fx.Tracer):
    allow_insert_stateless_mods: bool = True
    _TORCH_METHODS_TO_PATCH: list[str] = ...
    def create_proxy(
        self,
        kind: str,
        target: torch.fx.node.Target,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        name: str | None = None,
        type_expr: Any = None,
        proxy_factory_fn: Callable[[Node], Proxy] | None = None,
    ) -> MetaProxy: ...
    def getattr(self, attr: str, attr_val: Any, parameter_proxy_cache: dict[str, Proxy]) -> Any: ...
    def call_module(
        self,
        m: torch.nn.Module,
        forward: Callable[..., Any],
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
    ) -> Any: ...
    def _insert_module_as_submodule(self, mod: torch.nn.Module) -> str: ...
    def path_of_module(self, mod: torch.nn.Module) -> str: ...
    def proxy(self, node: torch.fx.Node) -> MetaProxy: ...
    def trace(  # type: ignore[override]
        self,
        root: Any,
        meta_args: dict[str, torch.Tensor],
        concrete_args: Any = None,
    ) -> Any: ...
    _disable_module_getattr: bool
    orig_forward: Callable[..., Any]
    prev_module: str
    meta_args: dict[str, Tensor]
    patched_torch_methods: dict[str, tuple[Callable[..., Any], Any]]
    orig_fns: set[Any]
def symbolic_trace(
    root: torch.nn.Module | Callable[..., Any],
    meta_args: dict[str, torch.Tensor] | None = None,
    concrete_args: dict[str, Any] | None = None,
) -> torch.fx.GraphModule: ...
__all__ = [
    'embedding_override',
    'functional_relu_override',
    'gen_constructor_wrapper',
    'manual_meta_overrides',
    'MetaAttribute',
    'MetaDeviceAttribute',
    'MetaProxy',
    'MetaTracer',
    'nn_layernorm_override',
    'proxys_to_metas',
    'symbolic_trace',
    'torch_abs_override',
    'torch_nn_relu_override',
    'torch_relu_override',
    'torch_where_override',
]
