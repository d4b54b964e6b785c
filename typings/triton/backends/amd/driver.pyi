# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from triton.backends.compiler import GPUTarget
from triton.backends.driver import GPUDriver
dirname: str
include_dirs: list[str]
PyTDMDescriptor: Any | None
PyKernelArg: Any | None
ARG_CONSTEXPR: Any | None
ARG_KERNEL: Any | None
ARG_TUPLE: Any | None
def _find_already_mmapped_dylib_on_linux(lib_name: Any) -> Any: ...
@functools.lru_cache()
def _get_path_to_hip_runtime_dylib() -> Any: ...
class HIPUtils(object):
    def __new__(cls): ...
    def __init__(self) -> None: ...
    instance: HIPUtils
    load_binary: Any
    unload_module: Any
    get_device_properties: Any
    create_tdm_descriptor: Any
    launch: Any
    build_signature_metadata: Any
def ty_to_cpp(ty: Any) -> Any: ...
def make_kernel_signature(signature: Any) -> Any: ...
def annotate_arguments(signature: Any) -> list[Any]: ...
def make_tensordesc_arg(arg: Any, tensordesc_metadata: Any, base_args: Any) -> list[Any]: ...
def wrap_handle_tensordesc(launcher: Any, signature: Any, tensordesc_meta: Any) -> Any: ...
class HIPLauncher(object):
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
    arg_annotations: Any
    kernel_signature: Any
    launch: Any
    launch_cooperative_grid: Any
    warp_size: Any
    global_scratch_size: Any
    global_scratch_align: Any
    profile_scratch_size: Any
    profile_scratch_align: Any
class HIPDriver(GPUDriver):
    def __init__(self) -> None: ...
    def get_device_interface(self) -> Any: ...
    @staticmethod
    def is_active() -> Any: ...
    def map_python_to_cpp_type(self, ty: str) -> str: ...
    def get_current_target(self) -> GPUTarget: ...
    def get_active_torch_device(self) -> Any: ...
    def get_benchmarker(self) -> Any: ...
    def get_empty_cache_for_benchmark(self) -> Any: ...
    def clear_cache(self, cache: Any) -> None: ...
    utils: HIPUtils
    launcher_cls: type[HIPLauncher]
