"""Scenarios, units, abilities and items, read from TOML."""
