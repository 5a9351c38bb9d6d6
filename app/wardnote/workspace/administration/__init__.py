"""The administrator's tasks."""
