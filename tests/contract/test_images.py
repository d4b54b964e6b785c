"""With images, greedy tokens are those of transformers' processor and `generate`."""

import base64
import gc
import json
import re
import shutil

import pytest
from click.testing import CliRunner

import sdk
from sdk._cli import main
from tests.models.vision import SMOL_VLM, made, reference
from tests.support.calls import together

on = pytest.mark.engine
pytestmark = pytest.mark.float32_only

# Each family, and the engines that are held to it. vLLM's Qwen and Gemma need torchvision.
FAMILIES = {
    "smolvlm": ["torch", "mlx", "llamacpp"],
    "gemma3": ["torch", "mlx", "llamacpp"],
    "gemma4": ["torch", "mlx", "llamacpp"],
    "gemma4_large": ["torch", "mlx", "llamacpp"],
    "qwen2_5_vl": ["torch", "mlx", "llamacpp"],
    "qwen3_vl": ["torch", "mlx", "llamacpp"],
    "qwen3_5": ["torch", "mlx", "llamacpp"],
    "qwen3_5_moe": ["torch", "mlx", "llamacpp"],
    "llava_onevision": ["torch"],
}
TOLERANCES = dict.fromkeys(["torch", "vllm", "mlx"], 2e-3)
MTMD_TOLERANCE = 1e-2  # Even for a float32 file, llama.cpp's encoder rounds some steps to float16.
GREEDY = {"temperature": 0, "max_tokens": 8, "ignore_eos": True, "logprobs": 0}


def messages(chat):
    return [
        {"role": role, "content": [sdk.image(made(p)) if p.endswith(".png") else p for p in parts]}
        for role, parts in zip(["user", "assistant", "user"], chat, strict=False)
    ]


def assert_generates(model, cases):
    replies = together(model, [(messages(case["chat"]), GREEDY) for case in cases])
    for case, reply in zip(cases, replies, strict=True):
        assert (reply.usage.prompt_tokens, reply.token_ids) == (
            case["prompt_tokens"],
            case["token_ids"],
        )
        assert [each.logprob for each in reply.logprobs] == pytest.approx(
            case["logprobs"], abs=TOLERANCES.get(model.info.engine, MTMD_TOLERANCE)
        )
    return replies


@pytest.fixture(scope="module")
def seeing(load):
    with load(made("idefics"), context_length=1024) as model:
        yield model


@on
def test_several_images_and_none_side_by_side(seeing):
    cases = reference("idefics")
    assert "images" in seeing.info.capabilities
    assert_generates(seeing, cases)
    assert seeing.count_tokens(messages(cases[2]["chat"])) == cases[2]["prompt_tokens"]


@on
def test_two_images_with_the_same_text_share_no_prefix(seeing):
    one, two = reference("idefics")[:2]
    assert one["logprobs"] != pytest.approx(two["logprobs"], abs=0.01)
    for case in (one, two, one):
        assert_generates(seeing, [case])


@on
def test_another_question_about_an_image_reuses_it(seeing):
    first = reference("idefics")[4]
    assert_generates(seeing, [first])
    # It has two pictures, since vLLM reuses only whole blocks, of 128 tokens on a CPU.
    reply = seeing.chat(messages([[*first["chat"][0][:-1], " and say why."]]), max_tokens=1)
    assert reply.usage.cached_tokens >= 128


@on
def test_an_answer_about_an_image_is_scored(seeing):
    case = reference("idefics")[0]
    reply = seeing.chat(messages(case["chat"]), **GREEDY | {"logprobs": 20, "max_tokens": 1})
    word = next(
        top for top in reply.logprobs[0].top if top.token[0] == " " and top.token[1:].isalpha()
    )
    (score,) = seeing.score(messages(case["chat"]), [word.token[1:]])
    assert (score.tokens[0].token_id, score.logprob) == (
        word.token_id,
        pytest.approx(word.logprob, abs=1e-3),
    )


@on("torch", "vllm")
def test_a_request_keeps_the_processors_tensors_or_its_files_and_no_picture(engine):
    from PIL import Image

    from sdk._engines.registry import ENGINES
    from sdk._prompting.image_processor import TransformersProcessor
    from sdk._prompting.images import ImageReader
    from sdk._types.request import Turn

    def count_pictures():
        gc.collect()
        return sum(issubclass(type(each), Image.Image) for each in gc.get_objects())

    processor = TransformersProcessor(made("idefics"), False, "pt")
    reader = ImageReader(processor, ENGINES[engine].processes_images)
    turns = [Turn(role="user", content=[sdk.image(Image.new("RGB", (400, 300)))])]
    before = count_pictures()
    _, seen = reader.read(turns)
    assert count_pictures() == before
    ((_, output),) = seen.outputs
    kept = "pixel_values" in output.inputs, [picture.size for picture in seen.pictures()]
    assert kept == {"torch": (True, []), "vllm": (False, [(400, 300)])}[engine]


@pytest.mark.parametrize(
    "family", [pytest.param(name, marks=on(*engines)) for name, engines in FAMILIES.items()]
)
def test_each_family_sees_and_reuses_what_it_has_seen(load, family):
    one, two, long, _, short, again = cases = reference(family)
    assert one["logprobs"] != pytest.approx(two["logprobs"], abs=0.01)
    with load(made(family)) as model:
        # One at a time, so that each can reuse what the earlier ones have left.
        reused = [
            assert_generates(model, [case])[0].usage.cached_tokens
            for case in (one, two, again, short, long)
        ]
        image = one["prompt_tokens"] - model.count_tokens(messages([one["chat"][0][1:]]))
        assert reused[1] == 0  # What is before the image is too short to keep.
        assert reused[2] >= image
        # LLaVA's processor reads a prompt's images together, so one more changes them all.
        assert reused[4] > image or family == "llava_onevision"
        assert_generates(model, cases)


@on("torch", "llamacpp")
def test_a_real_model_sees(load):
    with load(SMOL_VLM) as model:
        (reply,) = assert_generates(model, reference(SMOL_VLM))
    assert "red" in reply.text.lower()


def answers_of(model, cases, **options):
    replies = [model.chat(messages(case["chat"]), **GREEDY, **options) for case in cases]
    return [each.logprob for reply in replies for each in reply.logprobs]


@on("torch", "mlx")
@pytest.mark.parametrize("family", ["idefics", "gemma4", "qwen3_vl"])
def test_an_adapter_on_the_encoder_and_the_decoder_equals_its_merger(load, tmp_path, family):
    import numpy as np
    from safetensors.numpy import load_file, save_file

    merged, rng = shutil.copytree(made(family), tmp_path / "merged"), np.random.default_rng(0)
    weights, lora = load_file(merged / "model.safetensors"), {}
    layers = re.compile(r"(q_proj|q_proj\.linear|qkv|input_proj|projection\.proj|fc2)\.weight")
    for name in filter(layers.search, list(weights)):
        rows, columns = weights[name].shape
        up, down = (rng.normal(0, 0.1, s).astype(np.float32) for s in [(rows, 2), (2, columns)])
        weights[name] = weights[name] + up @ down
        stem = f"base_model.model.{name.removesuffix('.weight')}"
        lora |= {f"{stem}.lora_A.weight": down, f"{stem}.lora_B.weight": up}
    save_file(weights, merged / "model.safetensors")
    (adapter := tmp_path / "adapter").mkdir()
    save_file(lora, adapter / "adapter_model.safetensors")
    settings = {"peft_type": "LORA", "r": 2, "lora_alpha": 2}
    (adapter / "adapter_config.json").write_text(json.dumps(settings))

    cases = reference(family)[:1]
    with load(merged) as model:
        expected = answers_of(model, cases)
    assert expected != pytest.approx(cases[0]["logprobs"], abs=0.01)
    with load(made(family), adapters={"a": adapter}) as model:
        assert_generates(model, cases)
        assert answers_of(model, cases, adapter="a") == pytest.approx(expected, abs=2e-4)


def with_url(url):
    return [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": url}}, "Hi"]}]


@on
def test_bad_images_are_refused_and_nothing_is_fetched(seeing, server):
    whole = made("one.png").read_bytes()
    for url, message in [
        (f"{server.url}/one.png", "fetches no URL"),
        (str(made("one.png")), "opens no path"),
        (made("one.png").as_uri(), "opens no path"),
        ("data:image/png;base64,A", "not valid base64"),
        ("data:image/png;base64,AAAA", "is not an image"),
        ("data:image/png;base64," + base64.b64encode(whole[:500]).decode(), "damaged image"),
    ]:
        with pytest.raises(sdk.InvalidRequestError, match=message):
            seeing.chat(with_url(url))
    with pytest.raises(sdk.InvalidRequestError, match="33 images; the limit is 32"):
        seeing.chat([{"role": "user", "content": [sdk.image(whole)] * 33}])
    assert (server.seen, seeing.health().restarts) == ([], 0)
    # Text that spells the placeholder stays text.
    assert seeing.chat(messages([["one.png", "<image><image>"]]), max_tokens=1).token_ids


@on
def test_a_model_that_cannot_see_names_what_can(local_parrot):
    assert "images" not in local_parrot.info.capabilities
    with pytest.raises(sdk.InvalidRequestError, match=r"vision-language model"):
        local_parrot.chat(with_url("data:image/png;base64,AAAA"))


@on("torch")
def test_the_commands_take_images(seeing, tmp_path):
    one, two = reference("idefics")[:2]
    question = one["chat"][0][1]
    expected = [seeing.chat(messages(case["chat"]), **GREEDY).text for case in (one, two)]
    flags = ["-m", str(made("idefics")), "--engine", "torch", "--dtype", "float32"]
    flags += ["--context-length", "1024", "--max-tokens", "8"]
    result = CliRunner().invoke(main, ["chat", question, "--image", str(made("two.png")), *flags])
    assert result.stdout.strip() == expected[1].strip()

    (tmp_path / "a.png").write_bytes(made("one.png").read_bytes())
    photos = ['"[""a.png""]"', made("two.png"), "gone.png"]
    (tmp_path / "in.csv").write_text(
        "prompt,Photo\n" + "".join(f'"{question}",{p}\n' for p in photos)
    )
    files = [str(tmp_path / "in.csv"), "-o", str(tmp_path / "out.jsonl")]
    result = CliRunner().invoke(main, ["batch", *files, "--image-column", "photo", *flags])
    rows = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert (result.exit_code, [row["text"] for row in rows]) == (3, [*expected, None])
    assert "gone.png cannot be read" in rows[2]["error"]
