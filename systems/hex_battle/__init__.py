"""The Hex Battle's rules.

Each rule is a function of a `Field` of plain values. A processor gathers the field from the world, calls the rule and
writes back what changed; the forecast and the AI call the same rule on a field made from a view.
"""
