"""The worker's own cost: its real loop, tokenizer and socket, over an engine that takes no time.

python -m benchmarks.engines.worker [REPEATS]
"""

import concurrent.futures
import socket
import statistics
import sys
import time
from collections.abc import Mapping
from pathlib import Path

from huggingface_hub import snapshot_download

from benchmarks.engines.sides import CONTEXT, MODEL
from benchmarks.measuring import hardware, print_table
from sdk._engines.interface import DraftCost, EngineFacts, Token, TokenRequest
from sdk._models.model_config import ModelConfig
from sdk._models.sampling_defaults import SamplingDefaults
from sdk._prompting.language_model import LanguageModel
from sdk._prompting.prompt_encoder import PromptEncoder
from sdk._prompting.prompt_length import ContextWindow
from sdk._prompting.tokenizers.hf import HfTokenizer
from sdk._prompting.tokenizers.hf_files import load_tokenizer
from sdk._types.request import LoadRequest, Request, Turn
from sdk._worker import wire
from sdk._worker.channel import Channel
from sdk._worker.loop import Loop

_REQUESTS, _ANSWER_TOKENS = 256, 512
_TEXT = "The naïve fox, who had never seen 日本, said that the end of the road was near.\n"


class _NullEngine:
    facts = EngineFacts(
        version="",
        device="cpu",
        dtype="float32",
        context_length=CONTEXT,
        draft_cost=DraftCost(0.6, 0.3),
    )

    def __init__(self, tokens: list[int]) -> None:
        self._tokens = tokens
        self._counts: dict[int, int] = {}

    def has_room(self, request: TokenRequest) -> bool:
        return True

    def add(self, request: TokenRequest) -> None:
        self._counts[request.id] = 0

    def step(self, drafts: Mapping[int, list[int]] | None = None) -> list[Token]:
        self._counts = {id_: count + 1 for id_, count in self._counts.items()}
        return [Token(id_, self._tokens[count]) for id_, count in self._counts.items()]

    def remove(self, request_id: int) -> None:
        del self._counts[request_id]

    def cached_tokens(self, request_id: int) -> object:
        return 0

    def peak_memory(self) -> object:
        return None

    def close(self) -> None:
        pass


def _load() -> tuple[_NullEngine, LanguageModel]:
    folder = Path(snapshot_download(MODEL, allow_patterns=["*.json", "*.txt", "*.safetensors"]))
    config, tokenizer = ModelConfig.read(folder, None), HfTokenizer(load_tokenizer(folder, False))
    encoder = PromptEncoder(tokenizer, config, LoadRequest(model=MODEL))
    engine = _NullEngine(tokenizer.encode(_TEXT * _ANSWER_TOKENS))
    return engine, LanguageModel(
        engine.facts, encoder, SamplingDefaults({}, ""), ContextWindow(CONTEXT, ""), None
    )


def _call(ours: socket.socket) -> float:
    """Returns the CPU time that it took itself, which is no part of the worker's."""
    began = time.thread_time()
    requests = (
        Request(prompt=[Turn("user", f"{id_}. {_TEXT * 4}")], max_tokens=_ANSWER_TOKENS)
        for id_ in range(_REQUESTS)
    )
    ours.sendall(wire.frame([wire.Generate(n, wire.pack(r), 0) for n, r in enumerate(requests)]))
    reader, ended = wire.FrameReader(list[wire.Report]), 0
    with ours:
        while ended < _REQUESTS:
            for report in reader.feed(ours.recv(1 << 20)):
                if isinstance(report, wire.Failed):
                    raise report.error()
                ended += isinstance(report, wire.Ended)
        ours.sendall(wire.frame([wire.Shutdown()]))
    return time.thread_time() - began


def _speed(model: tuple[_NullEngine, LanguageModel]) -> float:
    ours, theirs = socket.socketpair()
    with concurrent.futures.ThreadPoolExecutor() as pool:
        began, caller = time.process_time(), pool.submit(_call, ours)
        Loop(*model).run(Channel(theirs.detach()))
        return _REQUESTS * _ANSWER_TOKENS / (time.process_time() - began - caller.result())


def main(repeats: str = "9") -> None:
    model = _load()
    speeds = [_speed(model) for _ in range(int(repeats))]
    print(hardware())
    row = [f"{pick(speeds):,.0f}" for pick in (statistics.median, min, max)]
    print_table(["Tokens a CPU-second", "Lowest", "Highest"], [row])


if __name__ == "__main__":
    main(*sys.argv[1:])
