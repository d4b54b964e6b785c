"""Batch jobs: `job` says what to ask, `resume` what is left, and `row_runner` runs a row."""
