# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Sequence
from mlx.core import array
from typing import Any, Callable, Optional, Tuple, Union
import mlx.core as mx
from mlx.nn import Module
class Optimizer:
    def __init__(self, schedulers: Any = None) -> None: ...
    def update(self, model: Module, gradients: dict[Any, Any]) -> None: ...
    def init(self, parameters: dict[Any, Any]) -> None: ...
    def init_single(self, parameter: mx.array, state: dict[Any, Any]) -> Any: ...
    def apply_gradients(self, gradients: dict[Any, Any], parameters: dict[Any, Any]) -> Any: ...
    def apply_single(
        self,
        gradient: mx.array,
        parameter: mx.array,
        state: dict[Any, Any],
    ) -> Any: ...
    @property
    def state(self) -> Any: ...
    @state.setter
    def state(self, state: dict[Any, Any]) -> Any: ...
    @property
    def step(self) -> array: ...
    @property
    def learning_rate(self) -> Any: ...
    @learning_rate.setter
    def learning_rate(self, learning_rate: Union[float, mx.array]) -> Any: ...
    def _maybe_schedule(
        self,
        name: str,
        param: Union[float, Callable[[mx.array], mx.array]],
    ) -> None: ...
    _initialized: bool
    _state: dict[str, array]
    _schedulers: dict[Any, Any]
class MultiOptimizer(Optimizer):
    def __init__(self, optimizers: Any, filters: list[Any] = []) -> None: ...
    def _split_dictionary(self, gradients: dict[Any, Any]) -> list[Any]: ...
    def init(self, parameters: dict[Any, Any]) -> None: ...
    def apply_gradients(self, gradients: dict[Any, Any], parameters: dict[Any, Any]) -> Any: ...
    @property
    def state(self) -> dict[Any, Any]: ...
    @state.setter
    def state(self, state: dict[Any, Any]) -> None: ...
    @property
    def learning_rate(self) -> Any: ...
    @learning_rate.setter
    def learning_rate(self, learning_rate: Union[float, mx.array]) -> None: ...
    optimizers: Any
    filters: list[Any]
class SGD(Optimizer):
    def __init__(
        self,
        learning_rate: Union[float, Callable[[mx.array], mx.array]],
        momentum: float = 0.0,
        weight_decay: float = 0.0,
        dampening: float = 0.0,
        nesterov: bool = False,
    ) -> None: ...
    def init_single(self, parameter: mx.array, state: dict[Any, Any]) -> None: ...
    def apply_single(
        self,
        gradient: mx.array,
        parameter: mx.array,
        state: dict[Any, Any],
    ) -> Any: ...
    momentum: float
    weight_decay: float
    dampening: float
    nesterov: bool
class RMSprop(Optimizer):
    def __init__(
        self,
        learning_rate: Union[float, Callable[[mx.array], mx.array]],
        alpha: float = 0.99,
        eps: float = 1e-08,
    ) -> None: ...
    def init_single(self, parameter: mx.array, state: dict[Any, Any]) -> None: ...
    def apply_single(
        self,
        gradient: mx.array,
        parameter: mx.array,
        state: dict[Any, Any],
    ) -> Any: ...
    alpha: float
    eps: float
class Adagrad(Optimizer):
    def __init__(
        self,
        learning_rate: Union[float, Callable[[mx.array], mx.array]],
        eps: float = 1e-08,
    ) -> None: ...
    def init_single(self, parameter: mx.array, state: dict[Any, Any]) -> None: ...
    def apply_single(
        self,
        gradient: mx.array,
        parameter: mx.array,
        state: dict[Any, Any],
    ) -> Any: ...
    eps: float
class AdaDelta(Optimizer):
    def __init__(
        self,
        learning_rate: Union[float, Callable[[mx.array], mx.array]],
        rho: float = 0.9,
        eps: float = 1e-06,
    ) -> None: ...
    def init_single(self, parameter: mx.array, state: dict[Any, Any]) -> None: ...
    def apply_single(
        self,
        gradient: mx.array,
        parameter: mx.array,
        state: dict[Any, Any],
    ) -> Any: ...
    rho: float
    eps: float
class Adam(Optimizer):
    def __init__(
        self,
        learning_rate: Union[float, Callable[[mx.array], mx.array]],
        betas: Sequence[float] = [0.9, 0.999],
        eps: float = 1e-08,
        bias_correction: bool = False,
    ) -> None: ...
    def init_single(self, parameter: mx.array, state: dict[Any, Any]) -> None: ...
    def apply_single(
        self,
        gradient: mx.array,
        parameter: mx.array,
        state: dict[Any, Any],
    ) -> Any: ...
    betas: list[float]
    eps: float
    bias_correction: bool
class AdamW(Adam):
    def __init__(
        self,
        learning_rate: Union[float, Callable[[mx.array], mx.array]],
        betas: Sequence[float] = [0.9, 0.999],
        eps: float = 1e-08,
        weight_decay: float = 0.01,
        bias_correction: bool = False,
    ) -> None: ...
    def apply_single(
        self,
        gradient: mx.array,
        parameter: mx.array,
        state: dict[Any, Any],
    ) -> Any: ...
    weight_decay: float
class Adamax(Adam):
    def __init__(
        self,
        learning_rate: Union[float, Callable[[mx.array], mx.array]],
        betas: Sequence[float] = [0.9, 0.999],
        eps: float = 1e-08,
    ) -> None: ...
    def init_single(self, parameter: mx.array, state: dict[Any, Any]) -> None: ...
    def apply_single(
        self,
        gradient: mx.array,
        parameter: mx.array,
        state: dict[Any, Any],
    ) -> Any: ...
class Lion(Optimizer):
    def __init__(
        self,
        learning_rate: Union[float, Callable[[mx.array], mx.array]],
        betas: Sequence[float] = [0.9, 0.99],
        weight_decay: float = 0.0,
    ) -> None: ...
    def init_single(self, parameter: mx.array, state: dict[Any, Any]) -> None: ...
    def apply_single(
        self,
        gradient: mx.array,
        parameter: mx.array,
        state: dict[Any, Any],
    ) -> Any: ...
    betas: list[float]
    weight_decay: float
class Adafactor(Optimizer):
    def __init__(
        self,
        learning_rate: Union[float, Callable[[mx.array], mx.array], None] = None,
        eps: Tuple[float, float] = (1e-30, 0.001),
        clip_threshold: float = 1.0,
        decay_rate: float = -0.8,
        beta_1: Optional[float] = None,
        weight_decay: float = 0.0,
        scale_parameter: bool = True,
        relative_step: bool = True,
        warmup_init: bool = False,
    ) -> None: ...
    def init_single(self, parameter: mx.array, state: dict[Any, Any]) -> None: ...
    def _compute_rms(self, inputs: Any) -> array: ...
    def _compute_learning_rate(self, step: Any, parameter_rms: Any) -> Any: ...
    def _approximate_exp_moving_avg(self, exp_avg_sq_row: Any, exp_avg_sq_col: Any) -> Any: ...
    def apply_single(
        self,
        gradient: mx.array,
        parameter: mx.array,
        state: dict[Any, Any],
    ) -> Any: ...
    eps: tuple[float, float]
    clip_threshold: float
    decay_rate: float
    beta_1: float | None
    weight_decay: float
    scale_parameter: bool
    relative_step: bool
    warmup_init: bool
class Muon(Optimizer):
    def __init__(
        self,
        learning_rate: Union[float, Callable[[mx.array], mx.array]],
        momentum: float = 0.95,
        weight_decay: float = 0.01,
        nesterov: bool = True,
        ns_steps: int = 5,
    ) -> None: ...
    def init_single(self, parameter: mx.array, state: dict[Any, Any]) -> None: ...
    def _zeropower_via_newtonschulz5(self, X: Any, steps: int) -> Any: ...
    def apply_single(
        self,
        gradient: mx.array,
        parameter: mx.array,
        state: dict[Any, Any],
    ) -> Any: ...
    momentum: float
    weight_decay: float
    nesterov: bool
    ns_steps: int
def clip_grad_norm(grads: Any, max_norm: Any) -> tuple[Any, array]: ...
