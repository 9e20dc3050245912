"""The 3D layer: window, camera, light, board and pieces. It mirrors a view and decides nothing."""
