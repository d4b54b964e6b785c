# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import argparse
import asyncio
import socket
from argparse import Namespace
from vllm.config import VllmConfig
logger: _VllmLogger
async def build_and_serve_renderer(
    vllm_config: VllmConfig,
    listen_address: str,
    sock: socket.socket,
    args: Namespace,
    **uvicorn_kwargs: Any,
) -> asyncio.Task: ...
async def run_launch_fastapi(args: argparse.Namespace) -> None: ...
from vllm.utils.argparse_utils import FlexibleArgumentParser
parser: FlexibleArgumentParser
args: Any
