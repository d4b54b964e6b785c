# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from _thread import LockType
from logging import Logger
from re import Pattern
from typing import Any
import importlib.abc
import importlib.util
import types
logger: Logger
from torch.utils._cpp_extension_versioner import ExtensionVersioner
from typing_extensions import deprecated
from torch.torch_version import TorchVersion
IS_WINDOWS: bool
IS_MACOS: bool
IS_LINUX: bool
LIB_EXT: str
EXEC_EXT: str
CLIB_PREFIX: str
CLIB_EXT: str
SHARED_FLAG: str
_TORCH_PATH: str
TORCH_LIB_PATH: str
SUBPROCESS_DECODE_ARGS: tuple[str] | tuple[()]
MINIMUM_GCC_VERSION: tuple[int, int, int]
MINIMUM_MSVC_VERSION: tuple[int, int, int]
VersionRange = tuple[tuple[int, ...], tuple[int, ...]]
VersionMap = dict[str, VersionRange]
CUDA_GCC_VERSIONS: VersionMap
MINIMUM_CLANG_VERSION: tuple[int, int, int]
CUDA_CLANG_VERSIONS: VersionMap
_BUILD_EXTENSION_CLASS: type[BuildExtension] | None
_BUILD_EXTENSION_BASE_INITIALIZED: bool
_BUILD_EXTENSION_LOCK: LockType
from setuptools.command.build_ext import build_ext as _LazyBuildExt  # type: ignore[attr-defined, import-not-found, import-untyped]
def _get_build_extension() -> Any: ...
def __getattr__(name: Any) -> Any: ...
def _nt_quote_args(args: list[str] | None) -> list[str]: ...
def _find_cuda_home() -> str | None: ...
def _find_rocm_home() -> str | None: ...
def _find_sycl_home() -> str | None: ...
def _join_rocm_home(*paths: Any) -> str: ...
def _join_sycl_home(*paths: Any) -> str: ...
def _wrap_compiler(compiler: str | list[str]) -> list[str]: ...
def _windows_quote(arg: str) -> str: ...
def _shell_join(cmd: list[str]) -> str: ...
ABI_INCOMPATIBILITY_WARNING: str
WRONG_COMPILER_WARNING: str
CUDA_MISMATCH_MESSAGE: str
CUDA_MISMATCH_WARN: str
CUDA_NOT_FOUND_MESSAGE: str
ROCM_HOME: str | None
HIP_HOME: str | None
IS_HIP_EXTENSION: bool
ROCM_VERSION: tuple[int, ...] | None
CUDA_HOME: str | None
CUDNN_HOME: str | None
SYCL_HOME: str | None
WINDOWS_CUDA_HOME: str | None
BUILT_FROM_SOURCE_VERSION_PATTERN: Pattern[str]
COMMON_MSVC_FLAGS: list[str]
MSVC_IGNORE_CUDAFE_WARNINGS: list[str]
COMMON_NVCC_FLAGS: list[str]
COMMON_HIP_FLAGS: list[str]
COMMON_HIPCC_FLAGS: list[str]
def _get_icpx_version() -> str: ...
def _get_sycl_arch_list() -> Any: ...
def _append_sycl_targets_if_missing(cflags: Any) -> None: ...
def _get_sycl_device_flags(cflags: Any) -> Any: ...
_COMMON_SYCL_FLAGS: list[str]
_SYCL_DLINK_FLAGS: list[str]
JIT_EXTENSION_VERSIONER: ExtensionVersioner
PLAT_TO_VCVARS: dict[str, str]
min_supported_cpython: str
def get_cxx_compiler() -> Any: ...
def _is_binary_build() -> bool: ...
def _accepted_compilers_for_platform() -> list[str]: ...
def _maybe_write(filename: Any, new_content: Any) -> None: ...
def get_default_build_root() -> str: ...
def check_compiler_ok_for_platform(compiler: str) -> bool: ...
def get_compiler_abi_compatibility_and_version(compiler: Any) -> tuple[bool, TorchVersion]: ...
def _check_cuda_version(compiler_name: str, compiler_version: TorchVersion) -> None: ...
def _set_hipcc_runtime_lib(is_standalone: Any, debug: Any) -> None: ...
def _append_sycl_std_if_no_std_present(cflags: Any) -> None: ...
def _wrap_sycl_host_flags(cflags: Any) -> Any: ...
class BuildExtension(_LazyBuildExt):
    @classmethod
    def with_options(cls, **options: Any) -> Any: ...
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...
    def finalize_options(self) -> None: ...
    def build_extensions(self) -> None: ...
    def get_ext_filename(self, ext_name: Any) -> Any: ...
    def get_export_symbols(self, ext: Any) -> Any: ...
    def _check_abi(self) -> tuple[str, TorchVersion]: ...
    def _add_compile_flag(self, extension: Any, flag: Any) -> None: ...
    def _hipify_compile_flags(self, extension: Any) -> None: ...
    def _define_torch_extension_name(self, extension: Any) -> None: ...
    no_python_abi_suffix: Any
    use_ninja: Any
    force: bool
    cflags: Any
def CppExtension(name: Any, sources: Any, *args: Any, **kwargs: Any) -> Any: ...
def CUDAExtension(name: Any, sources: Any, *args: Any, **kwargs: Any) -> Any: ...
def SyclExtension(name: Any, sources: Any, *args: Any, **kwargs: Any) -> Any: ...
def include_paths(device_type: str = 'cpu', torch_include_dirs: Any = True) -> list[str]: ...
def library_paths(
    device_type: str = 'cpu',
    torch_include_dirs: bool = True,
    cross_target_platform: str | None = None,
) -> list[str]: ...
def load(
    name: Any,
    sources: str | list[str],
    extra_cflags: Any = None,
    extra_cuda_cflags: Any = None,
    extra_sycl_cflags: Any = None,
    extra_ldflags: Any = None,
    extra_include_paths: Any = None,
    build_directory: Any = None,
    verbose: Any = False,
    with_cuda: bool | None = None,
    with_sycl: bool | None = None,
    is_python_module: Any = True,
    is_standalone: Any = False,
    keep_intermediates: Any = True,
) -> Any: ...
@deprecated('PyBind11 ABI handling is internal to PyBind11; this will be removed after PyTorch 2.9.0')
def _get_pybind11_abi_build_flags() -> list[str]: ...
def check_compiler_is_gcc(compiler: Any) -> bool: ...
def _check_and_build_extension_h_precompiler_headers(
    extra_cflags: Any,
    extra_include_paths: Any,
    is_standalone: Any = False,
) -> None: ...
def remove_extension_h_precompiler_headers() -> None: ...
def load_inline(
    name: Any,
    cpp_sources: Any,
    cuda_sources: Any = None,
    sycl_sources: Any = None,
    functions: Any = None,
    extra_cflags: Any = None,
    extra_cuda_cflags: Any = None,
    extra_sycl_cflags: Any = None,
    extra_ldflags: Any = None,
    extra_include_paths: Any = None,
    build_directory: Any = None,
    verbose: Any = False,
    with_cuda: Any = None,
    with_sycl: Any = None,
    is_python_module: Any = True,
    with_pytorch_error_handling: Any = True,
    keep_intermediates: Any = True,
    use_pch: Any = False,
    no_implicit_headers: Any = False,
) -> Any: ...
def _jit_compile(
    name: Any,
    sources: Any,
    extra_cflags: Any,
    extra_cuda_cflags: Any,
    extra_sycl_cflags: Any,
    extra_ldflags: Any,
    extra_include_paths: Any,
    build_directory: str,
    verbose: bool,
    with_cuda: bool | None,
    with_sycl: bool | None,
    is_python_module: Any,
    is_standalone: Any,
    keep_intermediates: Any = True,
) -> types.ModuleType | str: ...
def _get_hipcc_path() -> str: ...
def _write_ninja_file_and_compile_objects(
    sources: list[str],
    objects: Any,
    cflags: Any,
    post_cflags: Any,
    cuda_cflags: Any,
    cuda_post_cflags: Any,
    cuda_dlink_post_cflags: Any,
    sycl_cflags: Any,
    sycl_post_cflags: Any,
    sycl_dlink_post_cflags: Any,
    build_directory: str,
    verbose: bool,
    with_cuda: bool | None,
    with_sycl: bool | None,
) -> None: ...
def _write_ninja_file_and_build_library(
    name: Any,
    sources: list[str],
    extra_cflags: Any,
    extra_cuda_cflags: Any,
    extra_sycl_cflags: Any,
    extra_ldflags: Any,
    extra_include_paths: Any,
    build_directory: str,
    verbose: bool,
    with_cuda: bool | None,
    with_sycl: bool | None,
    is_standalone: bool = False,
) -> None: ...
def is_ninja_available() -> bool: ...
def verify_ninja_availability() -> None: ...
def _prepare_ldflags(
    extra_ldflags: Any,
    with_cuda: Any,
    with_sycl: Any,
    verbose: Any,
    is_standalone: Any,
) -> Any: ...
def _get_cuda_arch_flags(cflags: list[str] | None = None) -> list[str]: ...
def _get_rocm_arch_flags(cflags: list[str] | None = None) -> list[str]: ...
def _get_build_directory(name: str, verbose: bool) -> str: ...
def _get_num_workers(verbose: bool) -> int | None: ...
def _get_vc_env(vc_arch: str) -> dict[str, str]: ...
def _run_ninja_build(build_directory: str, verbose: bool, error_prefix: str) -> None: ...
def _get_exec_path(module_name: Any, path: Any) -> Any: ...
def _import_module_from_library(module_name: Any, path: Any, is_python_module: Any) -> Any: ...
def _write_ninja_file_to_build_library(
    path: Any,
    name: Any,
    sources: Any,
    extra_cflags: Any,
    extra_cuda_cflags: Any,
    extra_sycl_cflags: Any,
    extra_ldflags: Any,
    extra_include_paths: Any,
    with_cuda: Any,
    with_sycl: Any,
    is_standalone: Any,
) -> None: ...
def _write_ninja_file(
    path: Any,
    cflags: Any,
    post_cflags: Any,
    cuda_cflags: Any,
    cuda_post_cflags: Any,
    cuda_dlink_post_cflags: Any,
    sycl_cflags: Any,
    sycl_post_cflags: Any,
    sycl_dlink_post_cflags: Any,
    sources: Any,
    objects: Any,
    ldflags: Any,
    library_target: Any,
    with_cuda: Any,
    with_sycl: Any,
) -> None: ...
def _join_cuda_home(*paths: Any) -> str: ...
def _is_cuda_file(path: str) -> bool: ...
def _is_sycl_file(path: str) -> bool: ...
__all__ = [
    'get_default_build_root',
    'check_compiler_ok_for_platform',
    'get_compiler_abi_compatibility_and_version',
    'BuildExtension',
    'CppExtension',
    'CUDAExtension',
    'SyclExtension',
    'include_paths',
    'library_paths',
    'load',
    'load_inline',
    'is_ninja_available',
    'verify_ninja_availability',
    'remove_extension_h_precompiler_headers',
    'get_cxx_compiler',
    'check_compiler_is_gcc',
]
