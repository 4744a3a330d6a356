"""What the terminal and the arena share: reading what is typed, and reporting a failure."""
