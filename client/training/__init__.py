"""Trains the Shark by self-play. Run `python -m client.training`; see `docs/bots.md`."""
