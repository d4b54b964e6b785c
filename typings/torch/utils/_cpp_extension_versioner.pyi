# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import collections
Entry = collections.namedtuple('Entry', 'version, hash')
def update_hash(seed: Any, value: Any) -> Any: ...
def hash_source_files(hash_value: Any, source_files: Any) -> Any: ...
def hash_build_arguments(hash_value: Any, build_arguments: Any) -> Any: ...
class ExtensionVersioner:
    def __init__(self) -> None: ...
    def get_version(self, name: Any) -> Any: ...
    def bump_version_if_changed(
        self,
        name: Any,
        source_files: Any,
        build_arguments: Any,
        build_directory: Any,
        with_cuda: Any,
        with_sycl: Any,
        is_python_module: Any,
        is_standalone: Any,
    ) -> Any: ...
    entries: dict[Any, Any]
