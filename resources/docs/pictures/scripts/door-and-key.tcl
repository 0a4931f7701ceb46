example tasks/door-and-key.md
camera set 32 1.9 33.5 -yaw 0 -pitch -8; tool link
picture window
