# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from abc import ABC, abstractmethod
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any
from openai_harmony import ToolNamespaceConfig  # type: ignore[import-not-found, import-untyped]
from vllm.entrypoints.mcp.tool import Tool
logger: _VllmLogger
from argparse import Namespace
from mcp.types import ListToolsResult  # type: ignore[attr-defined, import-not-found, import-untyped]
async def list_server_and_tools(server_url: str) -> tuple[Any, Any]: ...
def trim_schema(schema: dict[Any, Any]) -> dict[Any, Any]: ...
def post_process_tools_description(list_tools_result: ListToolsResult) -> ListToolsResult: ...
class ToolServer(ABC):
    @abstractmethod
    def has_tool(self, tool_name: str) -> bool: ...
    @abstractmethod
    def get_tool_description(
        self,
        tool_name: str,
        allowed_tools: list[str] | None = None,
    ) -> ToolNamespaceConfig | None: ...
    @abstractmethod
    def new_session(
        self,
        tool_name: str,
        session_id: str,
        headers: dict[str, str] | None = None,
    ) -> AbstractAsyncContextManager[Any]: ...
class MCPToolServer(ToolServer):
    def __init__(self) -> None: ...
    async def add_tool_server(self, server_url: str) -> None: ...
    def has_tool(self, tool_name: str) -> bool: ...
    def get_tool_description(
        self,
        server_label: str,
        allowed_tools: list[str] | None = None,
    ) -> ToolNamespaceConfig | None: ...
    @asynccontextmanager
    def new_session(
        self,
        tool_name: str,
        session_id: str,
        headers: dict[str, str] | None = None,
    ) -> Any: ...
    harmony_tool_descriptions: dict[Any, Any]
    urls: dict[str, str]
class DemoToolServer(ToolServer):
    def __init__(self) -> None: ...
    async def init_and_validate(self) -> None: ...
    def has_tool(self, tool_name: str) -> bool: ...
    def get_tool_description(
        self,
        tool_name: str,
        allowed_tools: list[str] | None = None,
    ) -> ToolNamespaceConfig | None: ...
    @asynccontextmanager
    def new_session(
        self,
        tool_name: str,
        session_id: str,
        headers: dict[str, str] | None = None,
    ) -> Any: ...
    tools: dict[str, Tool]
async def init_tool_server(args: Namespace) -> ToolServer | None: ...
