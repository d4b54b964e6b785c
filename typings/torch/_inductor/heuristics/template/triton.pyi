# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from logging import Logger
from torch._C import dtype
_any_value: Any
import dataclasses
from functools import partial
from threading import Lock
from typing import Any
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
from torch._inductor.heuristics.registry import register_template_heuristic
from torch._inductor.kernel.bmm import bmm_template
from torch._inductor.kernel.mm import (
    blackwell_ws_persistent_device_tma_mm_template,
    mm_template,
    persistent_mm_template,
    persistent_tma_mm_template,
    scaled_mm_device_tma_epilogue_scaling_template,
    scaled_mm_device_tma_main_loop_scaling_template,
)
from torch._inductor.kernel.mm_plus_mm import mm_plus_mm_template
from torch._inductor.kernel_inputs import KernelInputs
from torch._inductor.heuristics.template.gemm import GemmMaxAutotuneTemplateConfigHeuristics
from torch._inductor.heuristics.template.triton_addmm import AddMMConfigMixin
from collections.abc import Callable, Generator
from triton import Config as TritonConfig  # type: ignore[import-not-found, import-untyped]
log: Logger
def _origami_enabled() -> bool: ...
USE_META_WS: bool
def _use_template_autows() -> bool: ...
IS_ROCM: bool
def _origami_problem(selector: Any) -> Any: ...
def _origami_hardware(selector: Any) -> Any: ...
def _origami_configs(selector: Any) -> Any: ...
@dataclasses.dataclass
class BaseConfig:
    block_m: int
    block_n: int
    block_k: int
    num_stages: int
    num_warps: int
    hint_override: int | None = dataclasses.field(kw_only=True, default=None)
@dataclasses.dataclass
class GemmConfig(BaseConfig):
    group_m: int = dataclasses.field(kw_only=True, default=8)
ConvConfig = BaseConfig
@dataclasses.dataclass
class DepthwiseConvConfig:
    block_n: int
    block_l: int
    block_c: int
    num_stages: int
    num_warps: int
@dataclasses.dataclass
class BlackwellGPUGemmConfig(GemmConfig):
    epilogue_subtile: int = dataclasses.field(kw_only=True, default=1)
    warp_specialize: bool = dataclasses.field(kw_only=True, default=True)
    flatten: bool = dataclasses.field(kw_only=True, default=True)
    use_meta_ws: bool = dataclasses.field(kw_only=True, default=False)
    data_partition_factor: int = dataclasses.field(kw_only=True, default=1)
    separate_epilogue_store: bool = dataclasses.field(kw_only=True, default=False)
@dataclasses.dataclass
class FlexConfig:
    block_m: int
    block_n: int
    num_stages: int
    num_warps: int
@dataclasses.dataclass
class FlexBwDConfig:
    block_m1: int
    block_n1: int
    block_m2: int
    block_n2: int
    num_stages: int
    num_warps: int
@dataclasses.dataclass
class FlexDecodeConfig:
    block_n: int
    num_stages: int
    num_warps: int
@dataclasses.dataclass
class ROCmGemmConfig(GemmConfig):
    matrix_instr_nonkdim: int = 16
    waves_per_eu: int = 0
    kpack: int = 1
@dataclasses.dataclass
class ROCmConvConfig(ConvConfig):
    matrix_instr_nonkdim: int = 16
    waves_per_eu: int = 0
    kpack: int = 1
@dataclasses.dataclass
class ROCmFlexConfig(FlexConfig):
    matrix_instr_nonkdim: int = 0
    waves_per_eu: int = 0
    kpack: int = 1
@dataclasses.dataclass
class ROCmFlexBwDConfig(FlexBwDConfig):
    matrix_instr_nonkdim: int = 0
    waves_per_eu: int = 0
    kpack: int = 1
@dataclasses.dataclass
class ROCmFlexDecodeConfig(FlexDecodeConfig):
    matrix_instr_nonkdim: int = 0
    waves_per_eu: int = 0
    kpack: int = 1
class BaseHeuristicSingleton(type):
    _instances: dict[type[Any], Any] = {}
    _lock: Lock = ...
    def __call__(cls: BaseHeuristicSingleton, *args: Any, **kwargs: Any) -> BaseConfigHeuristic: ...
class BaseConfigHeuristic(metaclass=BaseHeuristicSingleton):
    def __init__(self) -> None: ...
    def _get_extra_config_key_and_kwargs(
        self,
        conf: BaseConfig,
    ) -> tuple[tuple[int | None, ...], dict[str, Any]]: ...
    def _finalize_mm_configs(
        self,
        configs: list[BaseConfig],
    ) -> Generator[TritonConfig, None, None]: ...
    def _scale_mm_configs(
        self,
        m: int,
        n: int,
        k: int,
        configs: list[BaseConfig],
        scale: float,
        has_int8_tensor: bool,
        exclude: Callable[[sympy.Integer, sympy.Integer, sympy.Integer], bool],
        hint_override: int | None = None,
    ) -> list[BaseConfig]: ...
    def get_shared_memory_estimation(
        self,
        gemm_config: BaseConfig,
        dtype_size: int,
        has_sm_layout_conversion: bool,
        layout_conversion_byte_size: int,
    ) -> Any: ...
    def _get_exceeding_shared_memory_checker(
        self,
        has_sm_layout_conversion: bool,
        layout_conversion_byte_size: int,
    ) -> Callable[[BaseConfig, int], bool] | None: ...
    def _prune_exceeding_max_shared_mem_configs(
        self,
        configs: list[BaseConfig],
        dtype_size: int,
        has_sm_layout_conversion: bool = False,
        layout_conversion_byte_size: int = 0,
    ) -> list[BaseConfig]: ...
    def _prune_reg_spill_configs(self, configs: list[BaseConfig]) -> list[BaseConfig]: ...
    def _filter_configs(self, configs: list[BaseConfig]) -> list[BaseConfig]: ...
    def preprocess_mm_configs(
        self,
        m: int,
        n: int,
        k: int,
        configs: list[BaseConfig],
        has_int8_tensor: bool = False,
        scale: float = 1.0,
        exclude: Callable[[sympy.Integer, sympy.Integer, sympy.Integer], bool] = ...,
        dtype_size: int = 0,
        op_name: str = 'mm',
        **kwargs: Any,
    ) -> Generator[TritonConfig, None, None]: ...
    def triton_config(self, num_stages: int, num_warps: int, **kwargs: Any) -> TritonConfig: ...
    def get_mm_configs(self) -> partial[Generator[TritonConfig, None, None]]: ...
    def get_exhaustive_mm_configs(self) -> partial[Generator[TritonConfig, None, None]]: ...
    def get_conv_configs(self) -> partial[Generator[TritonConfig, None, None]]: ...
    def get_depthwise_conv_configs(self) -> list[TritonConfig]: ...
    def get_flex_attn_fwd_configs(
        self,
        head_dim: int,
        seq_len: sympy.Expr,
        dtype: Any,
    ) -> list[FlexConfig]: ...
    def get_flex_attn_bwd_configs(self, head_dim: int, dtype: Any) -> list[FlexBwDConfig]: ...
    def get_flex_decode_configs(self, head_dim: int, dtype: Any) -> list[FlexDecodeConfig]: ...
    has_int8_tensor: bool
    should_scale_configs: bool
    mm_configs: list[BaseConfig]
    exhaustive_configs: list[BaseConfig]
    extra_mm_configs: list[BaseConfig]
    int8_mm_configs: list[BaseConfig]
    mixed_mm_configs: list[BaseConfig]
    persistent_mm_configs: list[BaseConfig]
    blackwell_persistent_mm_configs: list[BaseConfig]
    blackwell_persistent_addmm_configs: list[BaseConfig]
    scaled_mm_configs: list[BaseConfig]
    scaled_persistent_mm_configs: list[BaseConfig]
    blackwell_scaled_persistent_mm_configs: list[BaseConfig]
    mm_plus_mm_configs: list[BaseConfig]
    conv_configs: list[BaseConfig]
    depthwise_conv_configs: list[DepthwiseConvConfig]
    flex_attn_fwd_autotune_configs: list[FlexConfig]
    flex_attn_bwd_autotune_configs: list[FlexBwDConfig]
    flex_decode_autotune_configs: list[FlexDecodeConfig]
    exhaustive_flex_attn_fwd_configs: list[FlexConfig]
    exhaustive_flex_attn_bwd_configs: list[FlexBwDConfig]
    exhaustive_flex_decode_configs: list[FlexDecodeConfig]
class CPUConfigHeuristic(BaseConfigHeuristic):
    def _get_cpu_exclude_function(
        self,
        method: str = 'bmm',
    ) -> Callable[[sympy.Integer, sympy.Integer, sympy.Integer], bool]: ...
    def preprocess_mm_configs(
        self,
        m: int,
        n: int,
        k: int,
        configs: list[BaseConfig],
        has_int8_tensor: bool = False,
        scale: float = 1.0,
        exclude: Callable[[sympy.Integer, sympy.Integer, sympy.Integer], bool] = ...,
        dtype_size: int = 0,
        op_name: str = 'mm',
        **kwargs: Any,
    ) -> Generator[TritonConfig, None, None]: ...
class CUDAConfigHeuristic(BaseConfigHeuristic):
    def __init__(self) -> None: ...
    def get_flex_attn_fwd_configs(
        self,
        head_dim: int,
        seq_len: sympy.Expr,
        dtype: Any,
    ) -> list[FlexConfig]: ...
    def get_flex_attn_bwd_configs(self, head_dim: int, dtype: Any) -> list[FlexBwDConfig]: ...
    def get_flex_decode_configs(self, head_dim: int, dtype: Any) -> list[FlexDecodeConfig]: ...
    sm_120_default_flex_config: dict[tuple[dtype, int], FlexConfig]
    sm_100_default_flex_config: dict[tuple[dtype, int], FlexConfig]
    h100_default_flex_config: dict[tuple[dtype, int], FlexConfig]
    a100_default_flex_config: dict[tuple[dtype, int], FlexConfig]
    flex_attn_bwd_autotune_configs: list[FlexBwDConfig]
class ROCmConfigHeuristic(BaseConfigHeuristic):
    def __init__(self) -> None: ...
    def _prune_exhaustive_configs(
        self,
        configs: list[BaseConfig],
        dtype_size: int,
    ) -> list[BaseConfig]: ...
    def _filter_configs(self, configs: list[BaseConfig]) -> list[BaseConfig]: ...
    def _finalize_mm_configs(
        self,
        configs: list[BaseConfig],
    ) -> Generator[TritonConfig, None, None]: ...
    def get_flex_attn_fwd_configs(
        self,
        head_dim: int,
        seq_len: sympy.Expr,
        dtype: Any,
    ) -> list[FlexConfig]: ...
    def get_flex_attn_bwd_configs(self, head_dim: int, dtype: Any) -> list[FlexBwDConfig]: ...
    def get_flex_decode_configs(self, head_dim: int, dtype: Any) -> list[FlexDecodeConfig]: ...
    default_num_stages: int
    mm_configs: list[BaseConfig]
    exhaustive_configs: list[BaseConfig]
    gfx950_default_flex_config: dict[tuple[dtype, int], ROCmFlexConfig]
    gfx942_default_flex_config: dict[tuple[dtype, int], ROCmFlexConfig]
    rdna3_short_seq_flex_config: dict[tuple[dtype, int], ROCmFlexConfig]
    rdna3_medium_seq_flex_config: dict[tuple[dtype, int], ROCmFlexConfig]
    rdna3_default_flex_config: dict[tuple[dtype, int], ROCmFlexConfig]
    flex_attn_fwd_autotune_configs: list[FlexConfig]
    flex_attn_bwd_autotune_configs: list[FlexBwDConfig]
    flex_decode_autotune_configs: list[FlexDecodeConfig]
    exhaustive_flex_attn_fwd_configs: list[FlexConfig]
    exhaustive_flex_attn_bwd_configs: list[FlexBwDConfig]
    exhaustive_flex_decode_configs: list[FlexDecodeConfig]
class XPUConfigHeuristic(BaseConfigHeuristic):
    def __init__(self) -> None: ...
    def get_flex_attn_fwd_configs(
        self,
        head_dim: int,
        seq_len: sympy.Expr,
        dtype: Any,
    ) -> list[FlexConfig]: ...
    def get_flex_attn_bwd_configs(self, head_dim: int, dtype: Any) -> list[FlexBwDConfig]: ...
    def get_flex_decode_configs(self, head_dim: int, dtype: Any) -> list[FlexDecodeConfig]: ...
    def _prune_exhaustive_configs(
        self,
        configs: list[BaseConfig],
        dtype_size: int,
    ) -> list[BaseConfig]: ...
    xpu_default_flex_config: dict[tuple[dtype, int], FlexConfig]
    flex_attn_fwd_autotune_configs: list[FlexConfig]
    flex_attn_bwd_autotune_configs: list[FlexBwDConfig]
    flex_decode_autotune_configs: list[FlexDecodeConfig]
class MTIAConfigHeuristic(BaseConfigHeuristic): ...
class MMTemplateConfigMixin(GemmMaxAutotuneTemplateConfigHeuristics):
    get_mm_configs: Callable[[], partial[Generator[TritonConfig, None, None]]]
    get_exhaustive_mm_configs: Callable[[], partial[Generator[TritonConfig, None, None]]]
    _filter_configs: Callable[[list[BaseConfig]], list[BaseConfig]]
    default_num_stages: int
    exhaustive_configs: list[BaseConfig]
    _get_exceeding_shared_memory_checker: Callable[[bool, int], Callable[[BaseConfig, int], bool] | None]
    preprocess_mm_configs: Callable[..., Generator[TritonConfig, None, None]]
    def get_extra_kwargs(self, kernel_inputs: KernelInputs, op_name: str) -> dict[str, Any]: ...
    def _valid(self, kernel_inputs: KernelInputs) -> bool: ...
    def _get_config_generator(self) -> partial[Generator[TritonConfig, None, None]]: ...
    def _get_template_configs_impl(
        self,
        kernel_inputs: KernelInputs,
        op_name: str,
        **kwargs: Any,
    ) -> Generator[dict[str, Any], None, None]: ...
    def _convert_config_to_template_kwargs(
        self,
        triton_config: TritonConfig,
        m: sympy.Integer | sympy.Symbol,
        n: sympy.Integer | sympy.Symbol,
        k: sympy.Integer | sympy.Symbol,
        out_dtype: torch.dtype,
    ) -> dict[str, Any]: ...
    @staticmethod
    def _dtype_to_triton(dtype: torch.dtype) -> str: ...
    def _get_acc_type(self, dtype: torch.dtype) -> str: ...
class INT8MMTemplateConfigMixin(MMTemplateConfigMixin):
    def __init__(self) -> None: ...
    has_int8_tensor: bool
class MMPlusMMTemplateConfigMixin(MMTemplateConfigMixin):
    def __init__(self) -> None: ...
    def preprocess_mm_configs(
        self,
        m: int,
        n: int,
        k: int,
        configs: list[BaseConfig],
        has_int8_tensor: bool = False,
        scale: float = 1.0,
        exclude: Callable[[sympy.Integer, sympy.Integer, sympy.Integer], bool] = ...,
        dtype_size: int = 0,
        op_name: str = 'mm',
        **kwargs: Any,
    ) -> Generator[TritonConfig, None, None]: ...
    def _get_template_configs_impl(
        self,
        kernel_inputs: KernelInputs,
        op_name: str,
        **kwargs: Any,
    ) -> Generator[dict[str, Any], None, None]: ...
    should_scale_configs: bool
class TMAWorkspaceMixin(MMTemplateConfigMixin):
    def get_extra_kwargs(self, kernel_inputs: KernelInputs, op_name: str) -> dict[str, Any]: ...
    def _filter_configs(self, configs: list[BaseConfig]) -> list[BaseConfig]: ...
def get_shared_memory_checker_opts(op_name: str, dtype_size: int) -> dict[Any, Any]: ...
class TMATemplateConfigMixin(TMAWorkspaceMixin, MMTemplateConfigMixin):
    def _get_template_configs_impl(
        self,
        kernel_inputs: KernelInputs,
        op_name: str,
        **kwargs: Any,
    ) -> Generator[dict[str, Any], None, None]: ...
class BlackwellTMATemplateConfigMixin(TMATemplateConfigMixin):
    def _get_template_configs_impl(
        self,
        kernel_inputs: KernelInputs,
        op_name: str,
        **kwargs: Any,
    ) -> Generator[dict[str, Any], None, None]: ...
    @staticmethod
    def _autows_constraints_ok(template_kwargs: dict[str, Any]) -> bool: ...
    def _get_config_generator(self) -> partial[Generator[TritonConfig, None, None]]: ...
    @staticmethod
    def _generate_autows_configs() -> list[BaseConfig]: ...
    @staticmethod
    def _generate_exhaustive_configs() -> list[BaseConfig]: ...
class BaseScaledMMConfigMixin(MMTemplateConfigMixin):
    def adjust_kernel_inputs(self, kernel_inputs: KernelInputs, op_name: str) -> KernelInputs: ...
    def _get_template_configs_impl(
        self,
        kernel_inputs: KernelInputs,
        op_name: str,
        **kwargs: Any,
    ) -> Generator[dict[str, Any], None, None]: ...
class ScaledMMConfigMixin(BaseScaledMMConfigMixin):
    def get_extra_kwargs(self, kernel_inputs: KernelInputs, op_name: str) -> dict[str, Any]: ...
    def _valid(self, kernel_inputs: KernelInputs) -> bool: ...
    def _filter_configs(self, configs: list[BaseConfig]) -> list[BaseConfig]: ...
class ScaledTMAConfigMixin(TMAWorkspaceMixin, BaseScaledMMConfigMixin):
    def _filter_configs(self, configs: list[BaseConfig]) -> list[BaseConfig]: ...
    def _get_template_configs_impl(
        self,
        kernel_inputs: KernelInputs,
        op_name: str,
        **kwargs: Any,
    ) -> Generator[dict[str, Any], None, None]: ...
class ScaledBlackwellTMAConfigMixin(BlackwellTMATemplateConfigMixin, ScaledMMConfigMixin):
    def _filter_configs(self, configs: list[BaseConfig]) -> list[BaseConfig]: ...
@register_template_heuristic(mm_template.uid, 'cuda', register=_any_value)
@register_template_heuristic(bmm_template.uid, 'cuda', register=_any_value)
class CUDAMMTemplateConfigHeuristic(MMTemplateConfigMixin, CUDAConfigHeuristic): ...
@register_template_heuristic(mm_template.uid, 'cuda', register=_any_value, op_name='addmm')
@register_template_heuristic(bmm_template.uid, 'cuda', register=_any_value, op_name='baddbmm')
class CUDAAddMMTemplateConfigHeuristic(AddMMConfigMixin, CUDAMMTemplateConfigHeuristic): ...
@register_template_heuristic(mm_template.uid, 'cuda', register=_any_value, op_name='mm-ah')
class CUDAMMAHTemplateConfigHeuristic(MMTemplateConfigMixin, CUDAConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(persistent_tma_mm_template.uid, 'cuda', register=_any_value)
class CUDAPersistentTMATemplateConfigHeuristic(TMATemplateConfigMixin, CUDAConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(persistent_mm_template.uid, 'cuda', register=IS_ROCM)
class PersistentMMTemplateConfigHeuristic(MMTemplateConfigMixin, ROCmConfigHeuristic):
    def __init__(self) -> None: ...
    def _get_template_configs_impl(
        self,
        kernel_inputs: KernelInputs,
        op_name: str,
        **kwargs: Any,
    ) -> Generator[dict[str, Any], None, None]: ...
@register_template_heuristic(blackwell_ws_persistent_device_tma_mm_template.uid, 'cuda', register=_any_value)
class CUDABlackwellPersistentTMATemplateConfigHeuristic(BlackwellTMATemplateConfigMixin, CUDAConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(persistent_tma_mm_template.uid, 'cuda', register=_any_value, op_name='addmm')
class CUDAAddmmPersistentTMATemplateConfigHeuristic(AddMMConfigMixin, CUDAPersistentTMATemplateConfigHeuristic): ...
@register_template_heuristic(blackwell_ws_persistent_device_tma_mm_template.uid, 'cuda', register=_any_value, op_name='addmm')
class CUDABlackwellAddmmPersistentTMATemplateConfigHeuristic(AddMMConfigMixin, CUDABlackwellPersistentTMATemplateConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_template.uid, 'cuda', register=_any_value, op_name='scaled_mm')
class CUDAScaledMMTemplateConfigHeuristic(ScaledMMConfigMixin, CUDAConfigHeuristic):
    def __init__(self) -> None: ...
    def _filter_configs(self, configs: list[BaseConfig]) -> list[BaseConfig]: ...
@register_template_heuristic(scaled_mm_device_tma_epilogue_scaling_template.uid, 'cuda', register=_any_value, op_name='scaled_mm')
class CUDAScaledTMAEpilogueScalingTemplateConfigHeuristic(ScaledTMAConfigMixin, CUDAConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(scaled_mm_device_tma_main_loop_scaling_template.uid, 'cuda', register=_any_value, op_name='scaled_mm')
class CUDAScaledTMAMainLoopScalingTemplateConfigHeuristic(ScaledTMAConfigMixin, CUDAConfigHeuristic):
    def __init__(self) -> None: ...
    def _get_template_configs_impl(
        self,
        kernel_inputs: KernelInputs,
        op_name: str,
        **kwargs: Any,
    ) -> Generator[dict[str, Any], None, None]: ...
@register_template_heuristic(blackwell_ws_persistent_device_tma_mm_template.uid, 'cuda', register=_any_value, op_name='scaled_mm')
class CUDAScaledBlackwellTMATemplateConfigHeuristic(ScaledBlackwellTMAConfigMixin, CUDAConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_plus_mm_template.uid, 'cuda', register=_any_value)
class CUDAMMPlusMMTemplateConfigHeuristic(MMPlusMMTemplateConfigMixin, CUDAConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_template.uid, 'cuda', register=_any_value, op_name='int_mm')
class CUDAInt8MMTemplateConfigHeuristic(INT8MMTemplateConfigMixin, CUDAConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_template.uid, 'cuda', register=IS_ROCM)
@register_template_heuristic(bmm_template.uid, 'cuda', register=IS_ROCM)
class ROCmMMTemplateConfigHeuristic(MMTemplateConfigMixin, ROCmConfigHeuristic): ...
@register_template_heuristic(mm_template.uid, 'cuda', register=IS_ROCM, op_name='addmm')
@register_template_heuristic(bmm_template.uid, 'cuda', register=IS_ROCM, op_name='baddbmm')
class ROCmAddMMTemplateConfigHeuristic(AddMMConfigMixin, ROCmMMTemplateConfigHeuristic): ...
@register_template_heuristic(persistent_mm_template.uid, 'cuda', register=IS_ROCM, op_name='addmm')
class ROCmAddMMPersistentTemplateConfigHeuristic(AddMMConfigMixin, PersistentMMTemplateConfigHeuristic): ...
@register_template_heuristic('mm-ah', 'cuda', register=IS_ROCM)
class ROCmMMAHTemplateConfigHeuristic(MMTemplateConfigMixin, ROCmConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_template.uid, 'cuda', register=IS_ROCM, op_name='scaled_mm')
class ROCmScaledMMTemplateConfigHeuristic(ScaledMMConfigMixin, ROCmConfigHeuristic):
    def __init__(self) -> None: ...
    def _filter_configs(self, configs: list[BaseConfig]) -> list[BaseConfig]: ...
@register_template_heuristic(mm_template.uid, 'cuda', register=IS_ROCM, op_name='int_mm')
class ROCmInt8MMTemplateConfigHeuristic(INT8MMTemplateConfigMixin, ROCmConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_plus_mm_template.uid, 'cuda', register=IS_ROCM)
class ROCmMMPlusMMTemplateConfigHeuristic(MMPlusMMTemplateConfigMixin, ROCmConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_template.uid, 'cpu')
@register_template_heuristic(bmm_template.uid, 'cpu')
class CPUMMTemplateConfigHeuristic(MMTemplateConfigMixin, CPUConfigHeuristic): ...
@register_template_heuristic(mm_template.uid, 'cpu', op_name='addmm')
@register_template_heuristic(bmm_template.uid, 'cpu', op_name='baddbmm')
class CPUAddmmTemplateConfigHeuristic(AddMMConfigMixin, CPUMMTemplateConfigHeuristic): ...
@register_template_heuristic(mm_template.uid, 'cpu', op_name='scaled_mm')
class CPUScaledMMTemplateConfigHeuristic(ScaledMMConfigMixin, CPUConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_template.uid, 'cpu', op_name='int_mm')
class CPUInt8MMTemplateConfigHeuristic(INT8MMTemplateConfigMixin, CPUConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_plus_mm_template.uid, 'cpu')
class CPUMMPlusMMTemplateConfigHeuristic(MMPlusMMTemplateConfigMixin, CPUConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_template.uid, 'xpu')
@register_template_heuristic(bmm_template.uid, 'xpu')
class XPUMMTemplateConfigHeuristic(MMTemplateConfigMixin, XPUConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_template.uid, 'xpu', op_name='addmm')
@register_template_heuristic(bmm_template.uid, 'xpu', op_name='baddbmm')
class XPUAddmmTemplateConfigHeuristic(AddMMConfigMixin, XPUMMTemplateConfigHeuristic): ...
@register_template_heuristic(persistent_tma_mm_template.uid, 'xpu')
class XPUPersistentTMATemplateConfigHeuristic(TMATemplateConfigMixin, XPUConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(persistent_tma_mm_template.uid, 'xpu', op_name='addmm')
class XPUAddmmPersistentTMATemplateConfigHeuristic(AddMMConfigMixin, XPUPersistentTMATemplateConfigHeuristic): ...
@register_template_heuristic(mm_template.uid, 'xpu', op_name='scaled_mm')
class XPUScaledMMTemplateConfigHeuristic(ScaledMMConfigMixin, XPUConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_template.uid, 'xpu', op_name='int_mm')
class XPUInt8MMTemplateConfigHeuristic(INT8MMTemplateConfigMixin, XPUConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_plus_mm_template.uid, 'xpu')
class XPUMMPlusMMTemplateConfigHeuristic(MMPlusMMTemplateConfigMixin, XPUConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_template.uid, 'mtia')
@register_template_heuristic(bmm_template.uid, 'mtia')
class MTIAMMTemplateConfigHeuristic(MMTemplateConfigMixin, MTIAConfigHeuristic): ...
@register_template_heuristic(mm_template.uid, 'mtia', op_name='addmm')
@register_template_heuristic(bmm_template.uid, 'mtia', op_name='baddbmm')
class MTIAAddMMTemplateConfigHeuristic(AddMMConfigMixin, MTIAMMTemplateConfigHeuristic): ...
@register_template_heuristic(mm_template.uid, 'mtia', op_name='scaled_mm')
class MTIAScaledMMTemplateConfigHeuristic(ScaledMMConfigMixin, MTIAConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_template.uid, 'mtia', op_name='int_mm')
class MTIAInt8MMTemplateConfigHeuristic(INT8MMTemplateConfigMixin, MTIAConfigHeuristic):
    def __init__(self) -> None: ...
@register_template_heuristic(mm_plus_mm_template.uid, 'mtia')
class MTIAMMPlusMMTemplateConfigHeuristic(MMPlusMMTemplateConfigMixin, MTIAConfigHeuristic):
    def __init__(self) -> None: ...
