# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from typing import Any
from torch._inductor.codegen.common import Kernel
from torch._inductor.ir import Buffer, ReinterpretView
from torch._inductor.codegen.nv_universal_gemm.nv_universal_gemm import GemmVariant
from torch._inductor.kernel.gemm_epilogue import GemmReductionPlan
log: Logger
def _current_target_sm(dev_idx: int) -> Any: ...
def _make_disk_config_key(
    kernel_name: str,
    variant_name: str,
    accumulator_type: Any,
    scale_type_a: Any | None = None,
    scale_type_b: Any | None = None,
    swizzle_type_a: Any | None = None,
    swizzle_type_b: Any | None = None,
) -> tuple[Any, ...]: ...
def _compile_nvgemm(
    variant_name: Any,
    input_tensors: Any,
    out: Any,
    accumulator_type: Any,
    *,
    kernel_obj: Any = None,
    kernel_name: str | None = None,
    args_kwargs: Any = None,
    epilogue_args: Any = None,
    epilogue_source: Any = '',
    fallback_fn: Any = None,
    cc: int | None = None,
    base_kernel: Any = None,
) -> tuple[Any, Any, Any, Any]: ...
class CUDAContextMetadata:
    __slots__ = ('max_active_clusters', 'device_capability')
    def __init__(
        self,
        max_active_clusters: int | None,
        device_capability: tuple[int, int],
    ) -> None: ...
    @staticmethod
    def from_kernel(kernel: Any, device: Any) -> CUDAContextMetadata: ...
    max_active_clusters: int | None
    device_capability: tuple[int, int]
def _patch_max_active_clusters(max_active_clusters: Any) -> list[Any]: ...
def _restore_max_active_clusters(patched: Any) -> None: ...
def _worker_nvgemm_autotuning_precompile(
    kernel_name: Any,
    variant_name: Any,
    accumulator_type: Any,
    input_tensor_meta: Any,
    output_tensor_meta: Any,
    extra_env: Any,
    cuda_ctx: Any,
    scale_type_a: Any = None,
    scale_type_b: Any = None,
    swizzle_type_a: Any = None,
    swizzle_type_b: Any = None,
    has_bias_epilogue: Any = False,
    swap_ab: Any = False,
    metadata: Any = None,
) -> tuple[Any, Any]: ...
def _get_scaled_gemm_modes(
    scale_type_a: Any | None,
    swizzle_type_a: Any | None,
    scale_type_b: Any | None,
    swizzle_type_b: Any | None,
) -> tuple[Any, Any, Any, Any]: ...
def _create_gemm_arguments(
    variant_name: str,
    input_tensors: Any,
    out: Any,
    accumulator_type: Any,
    *,
    scale_mode_a: Any | None = None,
    swizzle_mode_a: Any | None = None,
    scale_mode_b: Any | None = None,
    swizzle_mode_b: Any | None = None,
    epilogue: Any | None = None,
    local_reduce_out: Any | None = None,
    local_reduce_group: int = 0,
    local_reduce_axis: int = 1,
    local_reduce_type: str = 'sum',
    local_reduce_source: str = 'identity',
    local_reduce_feeds_main: bool = False,
) -> Any: ...
def _lookup_gemm_kernel(
    kernel_name: str,
    *,
    epilogue_args: Any | None = None,
    epilogue_source: str = '',
    args: Any | None = None,
    cc: int | None = None,
    base_kernel: Any | None = None,
) -> Any: ...
def _tensor_sig(t: Any) -> tuple[Any, Any, Any]: ...
def _create_gemm_cache_key(
    input_tensors: Any,
    out: Any,
    *,
    has_epilogue: bool = False,
    aux_tensors: tuple[Any, ...] = (),
    epilogue_specialization: tuple[Any, ...] = (),
) -> Any: ...
def _unwrap_efc_compiled_obj(compiled_obj: Any) -> Any: ...
def _init_efc_jit(kernel: Any, epilogue_args: Any) -> None: ...
def _rewrap_efc_compiled_obj(compiled_fn: Any, kernel: Any, epilogue_args: Any = None): ...
def _update_reuse_args_tensors(
    variant_name: Any,
    args: Any,
    input_tensors: Any,
    out: Any,
    epilogue_args: Any,
    args_kwargs: Any = None,
) -> bool: ...
def _clear_reuse_args_tensors(variant_name: Any, args: Any, epilogue_args: Any) -> None: ...
def _nvgemm_run(
    variant_name: str,
    kernel_name: str,
    input_tensors: tuple[Any, ...],
    out: Any,
    accumulator_type: Any,
    compiled_cache: dict[Any, Any],
    disk_fn_cache: dict[Any, Any],
    module_path: str,
    disk_config_key: tuple[Any, ...],
    *,
    stream: Any = None,
    workspace: Any = None,
    variant_kwargs: dict[Any, Any] | None = None,
    epilogue_args: Any = None,
    epilogue_source: str = '',
    has_epilogue: bool = False,
    aux_tensors: tuple[Any, ...] = (),
    swap_ab: bool = False,
) -> None: ...
_MAX_ACTIVE_CLUSTERS_MODULES: list[str]
def _nvgemm_precompile(
    precompile_shapes: dict[Any, Any],
    precompile_strides: dict[Any, Any],
    precompile_dtypes: dict[Any, Any],
    device_index: int = 0,
    device_capability: tuple[Any, ...] | None = None,
    *,
    variant_name: str,
    kernel_name: str,
    accumulator_type: Any,
    compiled_cache: dict[Any, Any],
    disk_fn_cache: dict[Any, Any],
    module_path: str,
    disk_config_key: tuple[Any, ...],
    input_param_names: list[str],
    variant_kwargs: dict[Any, Any] | None = None,
    max_active_clusters: int | None = None,
) -> None: ...
class NVUniversalGemmKernelWrapper:
    def __init__(self, kernel_fn: Any, kernel_path: str | None = None) -> None: ...
    def run(self, *args: Any, stream: Any = None, **kwargs: Any) -> Any: ...
    kernel_fn: Any
    kernel_path: str | None
def _nvgemm_bias_add_epilogue(accum: Any, bias: Any) -> Any: ...
def _build_bias_epilogue(
    bias_name: str,
    out_name: str,
) -> tuple[str, list[str], list[str], dict[str, str]]: ...
def _compose_bias_into_epilogue(
    epilogue_fn_code: str,
    epilogue_reads: list[str],
    epilogue_var_renames: dict[str, Any],
    bias_name: str,
) -> tuple[str, list[str], dict[str, Any]]: ...
class NVUniversalGemmKernel(Kernel):
    def __init__(
        self,
        kernel_name: str,
        input_nodes: list[Buffer],
        output_node: Buffer,
        kernel_metadata: dict[str, Any],
        accumulator_type: Any,
        variant: GemmVariant,
        workspace_size: int = 0,
        scale_type_a: Any | None = None,
        scale_type_b: Any | None = None,
        swizzle_type_a: Any | None = None,
        swizzle_type_b: Any | None = None,
        epilogue_fn_code: str | None = None,
        epilogue_reads: list[str] | None = None,
        epilogue_writes: list[str] | None = None,
        epilogue_var_renames: dict[str, Any] | None = None,
        local_reduce: GemmReductionPlan | None = None,
        swap_ab: bool = False,
        bias_node: Buffer | None = None,
    ) -> None: ...
    def render(self) -> str: ...
    def _ordered_output_buffers(self) -> list[str]: ...
    def _render_epilogue_kwargs(self) -> str: ...
    def _get_reinterpret_view(self, node: Any) -> ReinterpretView | None: ...
    def call_kernel(self, name: str, node: Any = None) -> None: ...
    input_nodes: list[Buffer]
    output_node: Buffer
    kernel_metadata: dict[str, Any]
    accumulator_type: Any
    workspace_size: int
    variant: GemmVariant
    scale_type_a: Any | None
    scale_type_b: Any | None
    swizzle_type_a: Any | None
    swizzle_type_b: Any | None
    epilogue_fn_code: str | None
    epilogue_reads: list[str]
    epilogue_writes: list[str]
    epilogue_var_renames: dict[str, Any]
    local_reduce: GemmReductionPlan | None
    swap_ab: bool
    _template_input_args: list[tuple[str, Buffer]]
