"""The battle in 3D: the board, the pieces, their signs and their motion."""
