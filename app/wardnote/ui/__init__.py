"""The window: one folder a screen, each a thin caller of the workspace."""
