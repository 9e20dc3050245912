"""The solids and flat drawings that effects are made of. Each is built when it is first shown."""
