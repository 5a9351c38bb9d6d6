"""The settings screen, one module a section."""
