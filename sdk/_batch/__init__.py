"""Batch jobs: `job` says what to ask, `plan` what is left, and `answering` and `driving` run it."""
