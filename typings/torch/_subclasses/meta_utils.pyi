# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._guards
import torch.fx
import torch.fx.experimental
import torch.fx.experimental.symbolic_shapes
from _thread import _local
from torch.storage import UntypedStorage
from weakref import WeakValueDictionary
from abc import abstractmethod
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NewType, Protocol, TypeGuard, TypeVar
from typing_extensions import override, TypedDict, Unpack
import torch
from torch._C._autograd import CreationMeta
from torch._custom_class_base import CustomClassBase
from torch.utils.weak import WeakIdKeyDictionary
from collections.abc import Callable, Generator
from torch._C._functorch import CInterpreter
from torch._guards import Source
from torch._subclasses.fake_tensor import FakeTensor, FakeTensorMode
from torch.fx.experimental.symbolic_shapes import ShapeEnv, SymbolicContext
def _unwrap_python_functional_tensor(t: torch.Tensor) -> torch.Tensor: ...
def _clone_real_storage_from_tensor(t: torch.Tensor) -> torch.UntypedStorage: ...
DimList = list
_TensorLikeT = TypeVar('_TensorLikeT', MetaTensorDesc[Any], torch.Tensor)
_T = TypeVar('_T')
_TensorT = TypeVar('_TensorT', bound=torch.Tensor)
_TensorT_cov = TypeVar('_TensorT_cov', bound=torch.Tensor, covariant=True)
def safe_is_leaf(t: MetaTensorDesc[Any] | torch.Tensor) -> bool: ...
def safe_grad(t: _TensorLikeT) -> _TensorLikeT | None: ...
def _expect_safe_grad(t: _TensorLikeT) -> _TensorLikeT: ...
def assert_eq(a: _T, b: _T) -> None: ...
tls: _local
@contextmanager
def disable_inference_mode_for_fake_prop() -> Generator[None, None, None]: ...
def assert_metadata_eq(
    assert_eq: Callable[[object, object], None],
    m1: MetaTensorDesc[Any] | torch.Tensor,
    m2: torch.Tensor,
    *,
    skip_symbolic: bool = False,
    skip_leaf: bool = False,
) -> None: ...
def is_sparse_coo(t: object) -> TypeGuard[torch.Tensor]: ...
def is_sparse_compressed_layout(layout: torch.layout) -> bool: ...
def is_sparse_compressed(t: object) -> TypeGuard[torch.Tensor]: ...
def is_sparse_any(t: object) -> TypeGuard[torch.Tensor]: ...
def _checked_cast(ty: type[_T], obj: object) -> _T: ...
def _get_real_storage(base: torch.UntypedStorage) -> torch.UntypedStorage: ...
def _set_real_storage(base: torch.UntypedStorage, real_storage: torch.UntypedStorage) -> None: ...
MetaStorageId = NewType('MetaStorageId', int)
MetaTensorId = NewType('MetaTensorId', int)
_DescriberId = NewType('_DescriberId', int)
DESCRIBER_NEXT_ID: _DescriberId
class MetaTensorDescriber:
    def __init__(self, *, copy_data: bool = False) -> None: ...
    def get_tensor_id(self, t: torch.Tensor) -> MetaTensorId: ...
    def get_storage_id(self, s: torch.UntypedStorage) -> MetaStorageId: ...
    def describe_storage(
        self,
        s: torch.UntypedStorage,
        *,
        data: torch.Tensor | None = None,
        trace: bool = False,
    ) -> MetaStorageDesc: ...
    def describe_tensor(
        self,
        t: torch.Tensor,
        *,
        recurse: bool = True,
        trace: bool = False,
    ) -> MetaTensorDesc[Any]: ...
    id: _DescriberId
    next_tensor_id: MetaTensorId
    next_storage_id: MetaStorageId
    lookup_tensor: WeakIdKeyDictionary
    lookup_storage: WeakIdKeyDictionary
    copy_data: bool
    traced_tensors: set[int]
    traced_storages: set[int]
@dataclass(frozen=True)
class MetaStorageDesc:
    id: MetaStorageId
    size: int
    data: torch.UntypedStorage | torch.Tensor | None
    def as_json(self, describer_id: _DescriberId) -> dict[str, object]: ...
@dataclass(frozen=True)
class ViewFunc(Generic[_TensorT]):
    @abstractmethod
    def apply(
        self,
        t: _TensorT,
        new_base: _TensorT,
        symint_visitor_fn: Callable[[int], int] | None = None,
        tensor_visitor_fn: Callable[[torch.Tensor], _TensorT] | None = None,
    ) -> _TensorT: ...
    @staticmethod
    def from_tensor(t: torch.Tensor) -> ViewFunc[Any]: ...
@dataclass(frozen=True)
class _FakeTensorViewFunc(ViewFunc[FakeTensor]):
    @override
    def apply(
        self,
        t: torch.Tensor,
        new_base: torch.Tensor,
        symint_visitor_fn: Callable[[int], int] | None = None,
        tensor_visitor_fn: Callable[[torch.Tensor], FakeTensor] | None = None,
    ) -> FakeTensor: ...
@dataclass(frozen=True)
class _CustomViewFunc(ViewFunc[_TensorT], Generic[_TensorT]):
    func: Callable[[torch.Tensor, Callable[[int], int] | None, Callable[[torch.Tensor], _TensorT] | None], _TensorT]
    @override
    def apply(
        self,
        t: torch.Tensor,
        new_base: torch.Tensor,
        symint_visitor_fn: Callable[[int], int] | None = None,
        tensor_visitor_fn: Callable[[torch.Tensor], _TensorT] | None = None,
    ) -> _TensorT: ...
class _MetaTensorCallback(Protocol, Generic[_TensorT_cov]):
    def __call__(
        self,
        arg: Callable[[], torch.Tensor],
        /,
        *,
        device: torch.device | str,
    ) -> _TensorT_cov: ...
class _MetaTensorCallbackKwargs(TypedDict, total=False):
    device: torch.device | str
class _MetaTensorCallbackOptDevice(Protocol, Generic[_TensorT_cov]):
    def __call__(
        self,
        arg: Callable[[], torch.Tensor],
        /,
        **kwargs: Unpack[_MetaTensorCallbackKwargs],
    ) -> _TensorT_cov: ...
@dataclass(frozen=True)
class MetaTensorDesc(Generic[_TensorT]):
    id: MetaTensorId
    ndim: int
    dtype: torch.dtype
    device: torch.device
    size: tuple[int, ...]
    dynamo_dynamic_indices: list[int]
    dynamo_hint_overrides: dict[int, int]
    layout: torch.layout = ...
    is_inference: bool = False
    is_leaf: bool = False
    requires_grad: bool = False
    is_sparse: bool = False
    is_mkldnn: bool = False
    is_functorch_wrapped: bool = False
    is_batchedtensor: bool = False
    is_legacy_batchedtensor: bool = False
    is_gradtrackingtensor: bool = False
    is_view: bool = False
    is_nested: bool = False
    nested_int: int | None = None
    is_traceable_wrapper_subclass: bool = False
    is_functional: bool = False
    is_conj: bool = False
    is_neg: bool = False
    is_parameter: bool = False
    stride: tuple[int, ...] | None = None
    storage_offset: int = 0
    storage: MetaStorageDesc | None = None
    sparse_dim: int | None = None
    dense_dim: int | None = None
    is_coalesced: bool | None = None
    crow_indices: MetaTensorDesc[Any] | None = None
    col_indices: MetaTensorDesc[Any] | None = None
    ccol_indices: MetaTensorDesc[Any] | None = None
    row_indices: MetaTensorDesc[Any] | None = None
    values: MetaTensorDesc[Any] | None = None
    unwrapped: MetaTensorDesc[Any] | None = None
    bdim: int | None = None
    base: MetaTensorDesc[Any] | None = None
    attrs: dict[str, MetaTensorDesc[Any]] | None = None
    opaque_attrs: dict[str, CustomClassBase] | None = None
    creation_meta: CreationMeta | None = None
    grad: MetaTensorDesc[Any] | None = None
    _UNSERIALIZABLE: ClassVar[set[str]] = ...
    ctx: object | None = None
    type: type | None = None
    fake_mode: FakeTensorMode | None = None
    view_func: ViewFunc[Any] | None = None
    level: int | None = None
    current_level: int | None = None
    functorch_stack: list[CInterpreter] | None = None
    autograd_meta_from: torch.Tensor | None = None
    data: torch.Tensor | None = None
    def as_json(self, describer_id: _DescriberId) -> dict[str, object]: ...
    @property
    def shape(self) -> tuple[int, ...]: ...
def _safe_copy(dst: torch.Tensor, src: torch.Tensor | None) -> None: ...
def _safe_clone(src: torch.Tensor) -> torch.Tensor | None: ...
def _grad_context_compatible(
    symbolic_context: torch.fx.experimental.symbolic_shapes.SymbolicContext,
    grad_desc: MetaTensorDesc[torch.Tensor],
) -> bool: ...
class MetaConverter(Generic[_TensorT]):
    def __init__(self, *, copy_data: bool = False) -> None: ...
    def successful(self) -> bool: ...
    def get_tensor_memo(self, t: MetaTensorDesc[Any]) -> torch.Tensor | None: ...
    def _checked_get_tensor_memo(self, t: MetaTensorDesc[Any]) -> _TensorT: ...
    def set_tensor_memo(self, t: MetaTensorDesc[Any], v: _TensorT) -> None: ...
    def get_storage_memo(self, s: MetaStorageDesc) -> torch.UntypedStorage | None: ...
    def set_storage_memo(self, s: MetaStorageDesc, v: torch.UntypedStorage) -> None: ...
    def meta_storage(
        self,
        s: MetaStorageDesc,
        callback: Callable[[Callable[[], torch.Tensor]], _TensorT],
    ) -> torch.UntypedStorage: ...
    @classmethod
    def _checked_cast_tensor_t(cls, t: torch.Tensor) -> _TensorT: ...
    @classmethod
    def _identity_callable(
        cls,
        t: Callable[[], torch.Tensor],
        device: torch.device | str | None = None,
    ) -> _TensorT: ...
    @classmethod
    def _backward_error(cls, t: _TensorT) -> _TensorT: ...
    def _empty_create_subclass(
        self,
        t: MetaTensorDesc[Any],
        outer_size: tuple[int, ...] | None,
        outer_stride: tuple[int, ...] | None,
        shape_env: ShapeEnv | None,
        symbolic_context: torch.fx.experimental.symbolic_shapes.SymbolicContext | None,
        callback: _MetaTensorCallbackOptDevice[_TensorT],
        source: torch._guards.Source,
    ) -> _TensorT: ...
    def meta_tensor(
        self,
        t: MetaTensorDesc[Any],
        shape_env: ShapeEnv | None,
        callback_: _MetaTensorCallback[_TensorT],
        source: Source | None,
        symbolic_context: SymbolicContext | None,
    ) -> _TensorT: ...
    def __call__(
        self,
        t: torch.Tensor,
        shape_env: ShapeEnv | None = None,
        *,
        callback: _MetaTensorCallback[_TensorT] | None = None,
        source: Source | None = None,
        symbolic_context: SymbolicContext | None = None,
        trace: bool = True,
    ) -> _TensorT: ...
    storage_memo: WeakValueDictionary[MetaStorageId, UntypedStorage]
    tensor_memo: WeakValueDictionary[MetaTensorId, _TensorT]
    hit: int
    miss: int
    del_hook: None
    arg_cnt: int
    copy_data: bool
    describer: MetaTensorDescriber
