"""Find a model's files, downloading them if need be."""

import contextlib
import glob
import io
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from huggingface_hub import (
    ModelInfo,
    constants,
    errors,
    get_session,
    hf_hub_url,
    hf_raise_for_status,
    list_repo_tree,
    model_info,
    snapshot_download,
    try_to_load_from_cache,
)
from huggingface_hub.hf_api import RepoFile
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]  # No `__all__`.
from tqdm.auto import tqdm

from sdk._types.errors import ModelLoadError
from sdk._types.request import LoadRequest

_DESCRIPTION = ["*.json", "*.jinja", "*.txt", "*.model", "*.tiktoken"]
_RANGE_TIMEOUT = 60

_silent_until = 0.0
"""One load asks the hub several times, and should wait for a silent one only once."""


class _Unreachable(ConnectionError):
    """The hub gave no answer, not even a refusal."""


def fetch(request: LoadRequest, on_bytes: Callable[[int, int], None]) -> tuple[Path, str | None]:
    """Return the folder and, for a model from the hub, its commit."""
    folder, revision = _fetch(request, ["*.safetensors", "adapter_model.bin"], on_bytes)
    if revision and not any(folder.glob("*.safetensors")):
        return _fetch(request, ["pytorch_model*.bin", "[0-9]_*/pytorch_model.bin"], on_bytes)
    return folder, revision


def fetch_description(request: LoadRequest) -> tuple[Path, str | None]:
    """As `fetch`, without the weights: the config, the tokenizer and the templates."""
    return _fetch(request, [], lambda *_: None)


def _fetch(
    request: LoadRequest, weights: list[str], on_bytes: Callable[[int, int], None]
) -> tuple[Path, str | None]:
    if Path(request.model).is_absolute():
        return Path(request.model), None
    patterns = [*_DESCRIPTION, *(["*.py"] if request.trust_remote_code else []), *weights]
    # Repositories often hold the same model again, for other runtimes. Only named chat
    # templates and sentence-transformers' numbered modules are needed from a folder.
    ignored = ["consolidated*", *(f"[!0-9]*/{p}" for p in patterns if p != "*.jinja")]
    ignored += [f"[0-9][!_]*/{p}" for p in patterns]
    folder = _download(request, patterns, ignored, on_bytes)
    return folder, folder.name


def download_files(
    request: LoadRequest, names: list[str], on_bytes: Callable[[int, int], None]
) -> Path:
    """Just these. Return the folder, which is named for the commit."""
    return _download(request, [glob.escape(name) for name in names], [], on_bytes)


def list_files(request: LoadRequest) -> tuple[list[str], bool]:
    """A repository's files, and whether that is all: offline, only those in the cache are known."""
    try:
        return [file.rfilename for file in _info(request).siblings or ()], True
    except Exception:  # The hub's client meets the same failure again, and can explain it.
        folder = download_files(request, [], lambda *_: None)
        return [path.relative_to(folder).as_posix() for path in folder.rglob("*")], False


def list_sizes(request: LoadRequest) -> tuple[str, dict[str, int]] | None:
    """The commit and the size of each of its files, or `None` if the hub does not tell."""
    try:
        commit = str(_info(request).sha)
        tree = list_repo_tree(_repository(request), revision=commit, recursive=True)
        return commit, {file.path: file.size for file in tree if isinstance(file, RepoFile)}
    except Exception:  # As in `list_files`, a download can explain it.
        return None


def cached(request: LoadRequest, name: str) -> Path | None:
    try:
        path = try_to_load_from_cache(_repository(request), name, revision=request.revision)
    except (OSError, errors.HFValidationError):
        return None
    return Path(path) if isinstance(path, str) else None


def read_range(request: LoadRequest, name: str, start: int, length: int) -> bytes:
    """Part of a file. No more is read, even from a mirror that sends all of it."""
    url = hf_hub_url(_repository(request), name, revision=request.revision)
    headers = build_hf_headers() | {"range": f"bytes={start}-{start + length - 1}"}
    data = bytearray()
    try:
        with get_session().stream("GET", url, headers=headers, timeout=_RANGE_TIMEOUT) as response:
            hf_raise_for_status(response)
            skipped = 0 if response.status_code == 206 else start
            for chunk in response.iter_bytes():
                data += chunk
                if len(data) >= skipped + length:
                    break
    except Exception as error:  # The client's own errors are those of the httpx that it has.
        raise ModelLoadError(_explain(error, request)) from error
    return bytes(data[skipped : skipped + length])


def _info(request: LoadRequest) -> ModelInfo:
    """It goes before the client's other calls, which would wait for ever."""
    global _silent_until
    began, limit = time.monotonic(), constants.HF_HUB_ETAG_TIMEOUT
    if began < _silent_until:
        raise _Unreachable(f"the hub gave no answer in HF_HUB_ETAG_TIMEOUT, {limit:,} s")
    try:
        return model_info(_repository(request), revision=request.revision, timeout=limit)
    except (errors.HfHubHTTPError, errors.HFValidationError):
        raise
    except Exception as error:  # The client's own errors are those of the httpx that it has.
        if time.monotonic() - began < limit:
            raise _Unreachable(str(error)) from error
        _silent_until = time.monotonic() + 3 * limit
        return _info(request)


def _repository(request: LoadRequest) -> str:
    return request.model.partition(":")[0]


def _download(
    request: LoadRequest,
    patterns: list[str],
    ignored: list[str],
    on_bytes: Callable[[int, int], None],
) -> Path:
    unreachable = None
    try:
        with contextlib.suppress(errors.HfHubHTTPError, errors.HFValidationError):
            _info(request)  # The download meets a refusal again, and may do with the cache.
    except _Unreachable as error:
        unreachable = error
    try:
        folder = snapshot_download(
            _repository(request),
            revision=request.revision,
            allow_patterns=patterns,
            ignore_patterns=ignored,
            local_files_only=unreachable is not None,
            tqdm_class=_reporting_bar(on_bytes),
        )
    except (OSError, errors.HFValidationError) as error:
        raise ModelLoadError(_explain(unreachable or error, request)) from error
    return Path(folder)


def _explain(error: Exception, request: LoadRequest) -> str:
    name = _repository(request)
    cause = error.__cause__ if isinstance(error, errors.LocalEntryNotFoundError) else error
    if isinstance(cause, errors.GatedRepoError):
        return (
            f"{name} is gated; ask for access at https://huggingface.co/{name}, "
            "then run `hf auth login` or set HF_TOKEN"
        )
    if isinstance(cause, errors.RevisionNotFoundError):
        return f"{name} has no revision {request.revision!r}; give a branch, a tag or a commit"
    if isinstance(cause, errors.HFValidationError):
        return f"{name!r} is neither a folder nor a hub name; a name looks like 'owner/model'"
    if isinstance(cause, errors.HfHubHTTPError) and cause.response.status_code in (401, 403, 404):
        return (
            f"{name!r} is not a folder, and the hub has no such model that you may read "
            f"(HTTP {cause.response.status_code}); check the spelling, and for a private or "
            "gated model run `hf auth login` or set HF_TOKEN"
        )
    return (
        f"{name} is not in the local cache and could not be downloaded ({cause or error}); "
        "check the network, HF_HUB_OFFLINE and the free disk space, or give a folder"
    )


def _reporting_bar(on_bytes: Callable[[int, int], None]) -> "type[tqdm[Any]]":
    class Bar(tqdm):  # type: ignore[type-arg]  # Generic in its stubs alone.
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            kwargs.pop("name", None)
            super().__init__(*args, **{**kwargs, "file": io.StringIO(), "disable": False})

        def display(self, msg: str | None = None, pos: int | None = None) -> None:
            if self.unit == "B" and self.total and self.n:
                on_bytes(int(self.n), int(self.total))

    return Bar
