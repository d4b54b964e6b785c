"""Checkpoints and settings that users of GPUs have, as far as a CPU shows them."""

import json
import shutil
from pathlib import Path
from typing import Literal

import psutil
import pytest

import sdk
from tests.models import tiny
from tests.models.script import CHATS
from tests.support import hub

pytestmark = pytest.mark.engine("vllm")


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_a_misspelt_option_is_refused_before_the_hub_is_asked(load, monkeypatch):
    with hub.refusing(404, "RepoNotFound") as url:
        monkeypatch.setenv("HF_ENDPOINT", url)
        with pytest.raises(sdk.InvalidRequestError, match=r"vLLM \d.*mean 'kv_cache_dtype'"):
            load("owner/model", options={"kv_cache_dtyp": "fp8"})


@pytest.fixture(scope="module")
def mistral(load, tmp_path_factory):
    """One load has it all, since vLLM is slow to start."""
    folder = shutil.copytree(tiny("parrot"), tmp_path_factory.mktemp("mistral") / "model")
    edit(folder / "config.json", model_type="mistral", architectures=["MistralForCausalLM"])
    edit(folder / "config.json", sliding_window=None, max_position_embeddings=128)
    (folder / "tekken.json").write_text("{}")
    sentencepiece = json.loads((tiny("sliding") / "tokenizer.json").read_text())["decoder"]
    edit(folder / "tokenizer.json", decoder=sentencepiece)
    options = {
        "hf_overrides": {"max_position_embeddings": 300},
        "distributed_executor_backend": "mp",
    }
    others = set(psutil.Process().children(recursive=True))
    with load(folder, options=options) as model:
        yield model, set(psutil.Process().children(recursive=True)) - others


def test_a_checkpoint_with_a_tekken_json_loads(mistral):
    assert mistral[0].chat("colours").text == CHATS["colours"]


def test_vllms_grammars_get_the_mended_tokenizer(mistral):
    """Barred from its own answer, the parrot might reason for ever."""
    reply = mistral[0].chat("colours", output=Literal["é and red"], thinking=False)
    assert reply.parsed == "é and red"


def test_hf_overrides_reach_both_vllm_and_the_sdk(mistral):
    assert mistral[0].info.context_length == 300
    assert mistral[0].complete("z" * 290).usage.prompt_tokens == 290


def test_the_workers_own_memory_is_not_given_for_that_of_vllms_processes(mistral):
    assert mistral[0].chat("colours", max_tokens=1).metrics.peak_memory is None


def test_closing_frees_the_shared_memory_of_vllms_processes(mistral):
    model, processes = mistral
    mapped = {Path(each.path) for process in processes for each in process.memory_maps()}
    shared = [path for path in mapped if path.is_relative_to("/dev/shm") and path.exists()]
    assert shared
    model.close()
    assert [path for path in shared if path.exists()] == []


def test_a_tokenizer_that_transformers_mends_by_hub_id_is_mended_for_vllm_too(tmp_path):
    """The transformers that comes with vLLM knows this fault of DeepSeek's by the id alone."""
    import transformers

    from sdk._prompting.tokenizers.hf_files import load_tokenizer, saved_if_mended

    folder = tmp_path / "models--deepseek-ai--DeepSeek-R1-Distill-Llama-8B" / "snapshots" / "0"
    shutil.copytree(tiny("parrot"), folder)
    edit(folder / "tokenizer_config.json", tokenizer_class="LlamaTokenizerFast")
    tokenizer = load_tokenizer(folder, trust_remote_code=False)
    assert type(tokenizer) is transformers.TokenizersBackend

    right = transformers.AutoTokenizer.from_pretrained(tiny("parrot"))
    with saved_if_mended(tokenizer, folder, trust_remote_code=False) as saved:
        for_vllm = transformers.AutoTokenizer.from_pretrained(saved or folder)
    assert (for_vllm.get_vocab(), for_vllm.eos_token_id) == (right.get_vocab(), right.eos_token_id)
    assert for_vllm.encode("blue and é") == right.encode("blue and é")
    with saved_if_mended(right, tiny("parrot"), trust_remote_code=False) as saved:
        assert saved is None
