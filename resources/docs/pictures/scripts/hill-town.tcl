open samples/hill-town.corbel
camera set 50 3.2 93 -yaw 22 -pitch 7
picture view
