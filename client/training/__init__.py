"""Trains the Shark and the coach. Run `python -m client.training`; see `docs/bots.md`."""
