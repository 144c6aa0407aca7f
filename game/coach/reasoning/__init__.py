"""Reasoning as a person does it, one named technique at a time."""
