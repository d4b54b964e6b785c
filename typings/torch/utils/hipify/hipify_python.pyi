# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from _hashlib import HASH
from collections import OrderedDict
from re import Pattern
from typing import Any
from collections.abc import Iterator, Iterable
from enum import Enum
import functools
def _deprecated(name: Any) -> None: ...
class CurrentState(Enum):
    INITIALIZED = 1
    DONE = 2
class HipifyResult:
    def __init__(self, current_state: Any, hipified_path: Any) -> None: ...
    def __str__(self) -> str: ...
    current_state: Any
    hipified_path: Any
    status: str
HipifyFinalResult = dict[str, HipifyResult]
HIPIFY_C_BREADCRUMB: str
HIPIFY_FINAL_RESULT: HipifyFinalResult
PYTORCH_TEMPLATE_MAP: dict[str, str]
class InputError(Exception):
    def __init__(self, message: Any) -> None: ...
    def __str__(self) -> str: ...
    message: Any
def openf(filename: Any, mode: Any) -> Any: ...
class bcolors:
    HEADER: str = ...
    OKBLUE: str = ...
    OKGREEN: str = ...
    WARNING: str = ...
    FAIL: str = ...
    ENDC: str = ...
    BOLD: str = ...
    UNDERLINE: str = ...
class GeneratedFileCleaner:
    def __init__(self, keep_intermediates: Any = False) -> None: ...
    def __enter__(self) -> Self: ...
    def open(self, fn: Any, *args: Any, **kwargs: Any) -> Any: ...
    def makedirs(self, dn: Any, exist_ok: Any = False) -> None: ...
    def __exit__(self, type: Any, value: Any, traceback: Any) -> None: ...
    keep_intermediates: Any
    files_to_clean: set[Any]
    dirs_to_clean: list[Any]
def _to_unix_path(path: str) -> str: ...
def match_extensions(filename: str, extensions: Iterable[Any]) -> bool: ...
def _fnmatch(filepath: Any, patterns: Any) -> bool: ...
def matched_files_iter(
    root_path: str,
    includes: Iterable[Any] = (),
    ignores: Iterable[Any] = (),
    extensions: Iterable[Any] = (),
    out_of_place_only: bool = False,
    is_pytorch_extension: bool = False,
) -> Iterator[str]: ...
def preprocess_file_and_save_result(
    output_directory: str,
    filepath: str,
    all_files: Iterable[Any],
    header_include_dirs: Iterable[Any],
    stats: dict[str, list[Any]],
    hip_clang_launch: bool,
    is_pytorch_extension: bool,
    clean_ctx: GeneratedFileCleaner,
    show_progress: bool,
) -> None: ...
def compute_stats(stats: Any) -> None: ...
def add_dim3(kernel_string: Any, cuda_kernel: Any) -> Any: ...
RE_KERNEL_LAUNCH: Pattern[str]
def processKernelLaunches(string: Any, stats: Any) -> Any: ...
def find_closure_group(input_string: Any, start: Any, group: Any) -> tuple[Any, Any]: ...
def find_bracket_group(input_string: Any, start: Any) -> tuple[Any, Any]: ...
def find_parentheses_group(input_string: Any, start: Any) -> tuple[Any, Any]: ...
RE_ASSERT: Pattern[str]
def replace_math_functions(input_string: Any) -> Any: ...
RE_SYNCTHREADS: Pattern[str]
def hip_header_magic(input_string: Any) -> Any: ...
RE_EXTERN_SHARED: Pattern[str]
def replace_extern_shared(input_string: Any) -> Any: ...
def get_hip_file_path(rel_filepath: Any, is_pytorch_extension: Any = False) -> Any: ...
def is_out_of_place(rel_filepath: Any) -> bool: ...
def is_pytorch_file(rel_filepath: Any) -> bool: ...
def is_cusparse_file(rel_filepath: Any) -> bool: ...
def is_special_file(rel_filepath: Any) -> bool: ...
def is_caffe2_gpu_file(rel_filepath: Any) -> bool: ...
class TrieNode:
    def __init__(self) -> None: ...
    children: dict[Any, Any]
class Trie:
    def __init__(self) -> None: ...
    def add(self, word: Any) -> None: ...
    def dump(self) -> TrieNode: ...
    def quote(self, char: Any) -> Any: ...
    def search(self, word: Any) -> bool: ...
    @functools.lru_cache
    def _pattern(self, root: Any, digest: Any) -> Any: ...
    def pattern(self) -> Any: ...
    def export_to_regex(self) -> Any: ...
    root: TrieNode
    _hash: HASH
    _digest: bytes
PYTORCH_TRIE: Trie
PYTORCH_MAP: dict[str, object]
RE_PYTORCH_PREPROCESSOR: Pattern[str]
RE_QUOTE_HEADER: Pattern[str]
RE_ANGLE_HEADER: Pattern[str]
RE_THC_GENERIC_FILE: Pattern[str]
RE_CU_SUFFIX: Pattern[str]
def preprocessor(
    output_directory: str,
    filepath: str,
    all_files: Iterable[Any],
    header_include_dirs: Iterable[Any],
    stats: dict[str, list[Any]],
    hip_clang_launch: bool,
    is_pytorch_extension: bool,
    clean_ctx: GeneratedFileCleaner,
    show_progress: bool,
) -> HipifyResult: ...
def file_specific_replacement(
    filepath: Any,
    search_string: Any,
    replace_string: Any,
    strict: Any = False,
) -> None: ...
def file_add_header(filepath: Any, header: Any) -> None: ...
def fix_static_global_kernels(in_txt: Any) -> Any: ...
RE_INCLUDE: Pattern[str]
def extract_arguments(start: Any, string: Any) -> list[Any]: ...
def str2bool(v: str) -> bool: ...
def hipify(
    project_directory: str,
    show_detailed: bool = False,
    extensions: Iterable[Any] = ('.cu', '.cuh', '.c', '.cc', '.cpp', '.h', '.in', '.hpp'),
    header_extensions: Iterable[Any] = ('.cuh', '.h', '.hpp'),
    output_directory: str = '',
    header_include_dirs: Iterable[Any] = (),
    includes: Iterable[Any] = ('*',),
    extra_files: Iterable[Any] = (),
    out_of_place_only: bool = False,
    ignores: Iterable[Any] = (),
    show_progress: bool = True,
    hip_clang_launch: bool = False,
    is_pytorch_extension: bool = False,
    hipify_extra_files_only: bool = False,
    clean_ctx: GeneratedFileCleaner | None = None,
) -> HipifyFinalResult: ...
mapping: OrderedDict[str, str]
src: str
dst: str
__all__ = [
    'InputError',
    'openf',
    'bcolors',
    'GeneratedFileCleaner',
    'match_extensions',
    'matched_files_iter',
    'preprocess_file_and_save_result',
    'compute_stats',
    'add_dim3',
    'processKernelLaunches',
    'find_closure_group',
    'find_bracket_group',
    'find_parentheses_group',
    'replace_math_functions',
    'hip_header_magic',
    'replace_extern_shared',
    'get_hip_file_path',
    'is_out_of_place',
    'is_pytorch_file',
    'is_cusparse_file',
    'is_special_file',
    'is_caffe2_gpu_file',
    'Trie',
    'preprocessor',
    'file_specific_replacement',
    'file_add_header',
    'fix_static_global_kernels',
    'extract_arguments',
    'str2bool',
    'CurrentState',
    'HipifyResult',
    'hipify',
]
