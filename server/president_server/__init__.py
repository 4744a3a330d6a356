"""The President server. Its interfaces are the `president` command and the wire protocol.

Every module here is private.
"""
