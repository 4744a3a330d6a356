"""What both ends of a table agree on. It holds no rule of the game and does no I/O.

`cards`, `messages`, `codec` and `player` are public. Names with a leading underscore are not.
"""
