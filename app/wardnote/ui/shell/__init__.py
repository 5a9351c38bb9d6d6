"""The main window, which holds the other screens."""
