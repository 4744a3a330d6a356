"""The examples in the last release's docs, and hands that were downloaded from each release."""
