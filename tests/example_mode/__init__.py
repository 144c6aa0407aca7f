"""The smallest whole mode, for docs/architecture.md: a puzzle for each day."""
