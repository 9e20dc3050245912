"""Trying a turn out before it is committed."""
