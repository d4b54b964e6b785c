"""The harmony format of gpt-oss models."""
