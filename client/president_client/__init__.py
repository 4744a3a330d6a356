"""President's clients: the bots, the Python API, the terminal and the web pages."""
