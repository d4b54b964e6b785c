# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from triton.backends.compiler import GPUTarget
from triton.backends.driver import GPUDriver
dirname: str
include_dirs: list[str]
libdevice_dir: str
libraries: list[str]
PyCUtensorMap: Any | None
PyKernelArg: Any | None
ARG_CONSTEXPR: Any | None
ARG_KERNEL: Any | None
ARG_TUPLE: Any | None
GSAN_PER_DEVICE_STATE_STRIDE: int
@functools.lru_cache()
def libcuda_dirs() -> Any: ...
@functools.lru_cache()
def library_dirs() -> list[Any]: ...
def _cuda_driver_is_active() -> Any: ...
class CudaUtils(object):
    def __new__(cls): ...
    def __init__(self) -> None: ...
    instance: CudaUtils
    load_binary: Any
    unload_module: Any
    get_current_device: Any
    set_current_device: Any
    get_default_stream: Any
    get_device_capability: Any
    get_device_properties: Any
    cuOccupancyMaxActiveClusters: Any
    set_printf_fifo_size: Any
    fill_tma_descriptor_tiled: Any
    fill_tma_descriptor_im2col: Any
    launch: Any
    build_signature_metadata: Any
def ty_to_cpp(ty: Any) -> Any: ...
def make_kernel_signature(signature: Any) -> Any: ...
def annotate_arguments(signature: Any) -> list[Any]: ...
TMA_DTYPE_DEVICE_TO_HOST: dict[int, int]
TMA_TF32: int
def make_tensordesc_arg(arg: Any, metadata: Any, _: Any) -> list[Any]: ...
def wrap_handle_tensordesc(launcher: Any, signature: Any, tensordesc_meta: Any) -> Any: ...
class CudaLauncher(object):
    def __init__(self, src: Any, metadata: Any) -> None: ...
    def __call__(
        self,
        gridX: Any,
        gridY: Any,
        gridZ: Any,
        stream: Any,
        function: Any,
        kernel_metadata: Any,
        launch_metadata: Any,
        launch_enter_hook: Any,
        launch_exit_hook: Any,
        *args: Any,
    ) -> None: ...
    gsan_enabled: bool
    arg_annotations: Any
    kernel_signature: Any
    num_ctas: Any | int
    launch: Any
    global_scratch_size: Any
    global_scratch_align: Any
    profile_scratch_size: Any
    profile_scratch_align: Any
    launch_cooperative_grid: Any
    launch_pdl: Any
class CudaDriver(GPUDriver):
    def __init__(self) -> None: ...
    def _get_device_capability(self, device: Any) -> Any: ...
    def _get_current_stream(self, device: Any) -> Any: ...
    def _get_current_device(self) -> Any: ...
    def _set_current_device(self, device: Any) -> None: ...
    def get_current_target(self) -> GPUTarget: ...
    def get_active_torch_device(self) -> Any: ...
    def get_device_interface(self) -> Any: ...
    @staticmethod
    def is_active() -> Any: ...
    def map_python_to_cpp_type(self, ty: str) -> str: ...
    def get_benchmarker(self) -> Any: ...
    def get_empty_cache_for_benchmark(self) -> Any: ...
    def clear_cache(self, cache: Any) -> None: ...
    utils: CudaUtils
    launcher_cls: type[CudaLauncher]
