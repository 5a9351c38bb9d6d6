"""Dictionary entries, and the ways of finding them in a text."""
