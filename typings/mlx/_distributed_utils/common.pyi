# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from typing_extensions import Self
import argparse
from dataclasses import dataclass, field
from typing import Optional, Union
@dataclass
class Host:
    rank: int
    ssh_hostname: str
    ips: list[str]
    rdma: list[Optional[Union[str, list[str]]]]
@dataclass
class Hostfile:
    hosts: list[Host]
    backend: str = ''
    envs: list[str] = field(default_factory=list)
    def to_json(self) -> dict[Any, Any]: ...
    @classmethod
    def from_file(cls, hostfile: Any) -> Self: ...
    @classmethod
    def from_list(cls, hostlist: Any, repeats: Any = 1) -> Self: ...
class OptionalBoolAction(argparse.Action):
    def __call__(
        self,
        parser: Any,
        namespace: Any,
        values: Any,
        option_string: Any = None,
    ) -> None: ...
def positive_number(x: Any) -> Any: ...
def log(verbose: Any, *args: Any, **kwargs: Any) -> None: ...
def log_warning(*args: Any, **kwargs: Any) -> None: ...
def log_error(*args: Any, **kwargs: Any) -> None: ...
