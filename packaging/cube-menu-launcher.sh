#!/bin/sh
# Starts Coil from the menu of a cube that runs matrixserver. Copy it to ~/APPS/Coil on the cube.
exec coilctl led play cube-64 --to matrixserver://127.0.0.1 "$@"
