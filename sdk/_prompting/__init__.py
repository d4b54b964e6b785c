"""From a request to tokens, and back to text: tokenizers, templates, images and grammars."""
