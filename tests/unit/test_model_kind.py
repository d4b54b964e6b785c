"""A model that cannot generate text is told from its config.json, as transformers writes that."""

import pytest

import sdk
from sdk._models.model_config import ModelConfig


def save(folder, model_type, architecture, **settings):
    import transformers

    config = transformers.AutoConfig.for_model(model_type, **settings)
    config.architectures = architecture and [architecture]
    config.save_pretrained(folder)
    (folder / "model.safetensors").touch()


@pytest.mark.parametrize(
    ("model_type", "architecture", "kind"),
    [
        ("bert", "BertModel", "an encoder"),
        ("bert", None, "an encoder"),
        ("xlm-roberta", "XLMRobertaForMaskedLM", "an encoder"),
        ("modernbert", "ModernBertModel", "an encoder"),
        ("bert", "BertForSequenceClassification", "a classifier"),
        ("qwen3", "Qwen3ForSequenceClassification", "a classifier"),
        ("mistral", "MistralModel", "an embedding model that declares no pooling"),
        ("clip", "CLIPModel", "an embedding model that declares no pooling"),
        ("t5", "T5ForConditionalGeneration", "an encoder-decoder model"),
        ("bart", "BartForConditionalGeneration", "an encoder-decoder model"),
        ("vit", "ViTForImageClassification", "a vision model"),
        ("resnet", "ResNetModel", "a vision model"),
        ("whisper", "WhisperForConditionalGeneration", "a speech or audio model"),
        ("wav2vec2", "Wav2Vec2Model", "a speech or audio model"),
    ],
)
def test_another_kind_of_model_is_named(tmp_path, model_type, architecture, kind):
    save(tmp_path, model_type, architecture)
    with pytest.raises(sdk.ModelLoadError, match=rf"is {kind} \({model_type}\), which cannot be"):
        ModelConfig.read(tmp_path)


@pytest.mark.parametrize(
    ("model_type", "architecture", "settings"),
    [
        ("llama", None, {}),
        ("gpt2", "GPT2Model", {}),
        ("openai-gpt", "OpenAIGPTLMHeadModel", {"tie_word_embeddings": False}),
        ("bert", "BertLMHeadModel", {"is_decoder": True}),
        ("modernbert-decoder", "ModernBertDecoderForCausalLM", {}),
        ("idefics3", "Idefics3ForConditionalGeneration", {}),
        ("qwen2_audio", "Qwen2AudioForConditionalGeneration", {}),
        ("llama", "ChatModel", {"auto_map": {"AutoModelForCausalLM": "own.ChatModel"}}),
    ],
)
def test_a_language_model_is_not_mistaken_for_one(tmp_path, model_type, architecture, settings):
    save(tmp_path, model_type, architecture, **settings)
    assert ModelConfig.read(tmp_path).config["model_type"] == model_type


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("model_index.json", "{}", "is a diffusion pipeline"),
        ("config.json", "{}", "names no model_type"),
        ("config.json", '{"pretrained_cfg": {}}', "is a vision model"),
    ],
)
def test_a_folder_of_something_else(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(sdk.ModelLoadError, match=message):
        ModelConfig.read(tmp_path)
