"""The rules, as esper processors and the pure functions that they call."""
