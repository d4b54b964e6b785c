# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections import namedtuple
import json
import hatchet as ht  # type: ignore[import-not-found, import-untyped]
def match_available_metrics(
    metrics: Any,
    inclusive_metrics: Any,
    exclusive_metrics: Any,
) -> list[Any]: ...
def remove_frames(database: json) -> list[Any]: ...  # type: ignore[valid-type]
def get_raw_metrics(
    database: Any,
) -> tuple[ht.GraphFrame, list[str], list[str], dict[Any, Any]]: ...
def get_min_time_flops(df: Any, device_info: Any) -> Any: ...
def get_min_time_bytes(df: Any, device_info: Any) -> Any: ...
FactorDict = namedtuple('FactorDict', ['name', 'factor'])
time_factor_dict: FactorDict
avg_time_factor_dict: FactorDict
cpu_time_factor_dict: FactorDict
avg_cpu_time_factor_dict: FactorDict
bytes_factor_dict: FactorDict
derivable_metrics: dict[Any, FactorDict]
default_flop_factor_dict: dict[str, float]
factor_name: str
factor_dict: dict[str, float]
def derive_metrics(
    gf: Any,
    metrics: Any,
    inclusive_metrics: Any,
    exclusive_metrics: Any,
    device_info: Any,
) -> list[Any]: ...
def format_frames(gf: Any, format: Any) -> Any: ...
def filter_frames(
    gf: Any,
    include: Any = None,
    exclude: Any = None,
    threshold: Any = None,
    metric: Any = None,
) -> Any: ...
def emit_warnings(gf: Any, metrics: Any) -> None: ...
def print_tree(
    gf: Any,
    metrics: Any,
    depth: Any = 100,
    format: Any = None,
    print_sorted: Any = False,
) -> None: ...
def read(filename: Any) -> tuple[Any, Any, Any, Any]: ...
def parse(
    metrics: Any,
    filename: Any,
    include: Any = None,
    exclude: Any = None,
    threshold: Any = None,
) -> tuple[Any, Any]: ...
def apply_diff_profile(
    gf: Any,
    derived_metrics: Any,
    diff_file: Any,
    metrics: Any,
    include: Any,
    exclude: Any,
    threshold: Any,
) -> Any: ...
def show_metrics(file_name: Any) -> None: ...
def main() -> None: ...
width: int
