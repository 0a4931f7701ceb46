open samples/hill-town.corbel
layout animating; quality medium; panel inspector; camera set 39 3.4 60 -yaw -6 -pitch 4; play walk
picture window
