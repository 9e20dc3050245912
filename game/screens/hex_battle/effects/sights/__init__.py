"""The library of effects. Each is a function from a `Cast` to its motes, and touches no stage."""
