open samples/keep.corbel
world save keep.corbel
replay samples/keep.replay
panel playtests; playtest show [lindex [playtest list] 0]; view heat 1; camera set 26 9 47 -yaw 0 -pitch -45
picture window
