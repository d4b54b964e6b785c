# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.compiler import LazyDict
from abc import abstractmethod
from typing import Dict, Any, Optional
class Hook:
    priority: int = 0
    @abstractmethod
    def init_handle(
        self,
        module: Any,
        function: Any,
        name: str,
        metadata_group: Dict[str, str],
        hash: str,
    ) -> None: ...
    def destroy_handle(
        self,
        module: Any,
        function: Any,
        name: str,
        metadata_group: Dict[str, str],
        hash: str,
    ) -> None: ...
    @abstractmethod
    def enter(self, metadata: LazyDict) -> None: ...
    @abstractmethod
    def exit(self, metadata: LazyDict) -> None: ...
    @abstractmethod
    def activate(self) -> None: ...
    @abstractmethod
    def deactivate(self) -> None: ...
class HookManager:
    active_hooks: list[Hook] = []
    session_hooks: Dict[int, Dict[Hook, bool]] = ...
    @staticmethod
    def init_handle(
        module: Any,
        function: Any,
        name: str,
        metadata_group: Dict[str, str],
        hash: str,
    ) -> None: ...
    @staticmethod
    def destroy_handle(
        module: Any,
        function: Any,
        name: str,
        metadata_group: Dict[str, str],
        hash: str,
    ) -> None: ...
    @staticmethod
    def enter(metadata: LazyDict) -> None: ...
    @staticmethod
    def exit(metadata: LazyDict) -> None: ...
    @staticmethod
    def activate(session: Optional[int] = None) -> None: ...
    @staticmethod
    def deactivate(session: Optional[int] = None) -> None: ...
    @staticmethod
    def register(hook: Hook, session: int) -> None: ...
    @staticmethod
    def unregister(session: Optional[int] = None) -> None: ...
