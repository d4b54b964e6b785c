# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _typeshed import MaybeNone  # type: ignore[attr-defined, import-not-found, import-untyped]
from argparse import Namespace
from re import Pattern
from typing import Any
from collections import defaultdict
from pathlib import Path
from typing import Sequence, Union
from dataclasses import dataclass
def _exists(x: Any) -> bool: ...
class LinkerError(Exception): ...
@dataclass
class KernelLinkerMeta:
    orig_kernel_name: str
    arg_names: Sequence[str]
    arg_ctypes: Sequence[str]
    sizes: Sequence[Union[int, None]]
    sig_hash: str
    triton_suffix: str
    suffix: str
    num_specs: int
class HeaderParser:
    def __init__(self) -> None: ...
    def extract_linker_meta(self, header: str) -> None: ...
    def _match_name(self, ker_name: str) -> tuple[Any, Any, Any]: ...
    def _match_c_sig(self, c_sig: str) -> tuple[Any, Any]: ...
    def _match_suffix(self, suffix: str, c_sig: str) -> tuple[Any, list[Any]]: ...
    def _add_kernel(self, name: str, ker: KernelLinkerMeta) -> None: ...
    linker_directives: Pattern[str]
    kernel_name: Pattern[str]
    c_sig: Pattern[str]
    arg_suffix: Pattern[str]
    backend_name_re: Pattern[str]
    kernels: defaultdict[Any, Any]
    backend_name: str | MaybeNone | None
def gen_signature_with_full_args(m: Any) -> Any: ...
def gen_signature(m: Any) -> Any: ...
def make_algo_decls(name: str, metas: Sequence[KernelLinkerMeta]) -> str: ...
def make_global_decl(meta: KernelLinkerMeta) -> str: ...
def make_default_algo_kernel(meta: KernelLinkerMeta) -> str: ...
def make_kernel_hints_dispatcher(name: str, metas: Sequence[KernelLinkerMeta]) -> str: ...
def make_kernel_meta_const_dispatcher(meta: KernelLinkerMeta) -> str: ...
def make_func_pointers(names: str, meta: KernelLinkerMeta) -> str: ...
def make_kernel_load_def(names: str, meta: KernelLinkerMeta) -> str: ...
def make_get_num_algos_decl(meta: KernelLinkerMeta) -> str: ...
def make_get_num_algos_def(meta: KernelLinkerMeta) -> str: ...
desc: str
from argparse import ArgumentParser
parser: ArgumentParser | Any
args: Namespace
includes: list[str]
h_path: Path
h_str: str
algo_decls: list[str]
meta_lists: list[Any]
meta: Any
get_num_algos_decl: str
global_decl: str
backend_prelude: Any
out: Any
defs: list[str]
names: list[Any]
func_pointers_def: str
meta_const_def: str
load_unload_def: str
get_num_algos_def: str
default_algo_kernel: str
header: Any
fp: Any
