"""Which words are drugs, diseases or ordinary words."""
