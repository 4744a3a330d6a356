"""Reaching a table across the network, and keeping a place at it."""
