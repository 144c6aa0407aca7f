"""Puts what the coach finds into words. Like the coach, it is imported on first use."""
