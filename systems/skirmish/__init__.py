"""The Skirmish: three against three on a chessboard."""
