open samples/hill-town.corbel
layout lighting; quality medium; panel prefabs; camera set 39.5 2.3 68 -yaw -4 -pitch 12
picture window
