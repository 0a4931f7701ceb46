open samples/keep.corbel
camera set 31 1.7 45 -yaw 25 -pitch 5
picture view
