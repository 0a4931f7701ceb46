example tasks/house.md
quality medium; camera set 21.5 3 25 -yaw 30 -pitch 3; selection set-objects [wall list]; tool wall
picture window
