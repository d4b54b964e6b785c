"""Side-by-side measurements. `docs/performance.md` and `docs/stubs.md` give the commands."""
