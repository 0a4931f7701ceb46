open templates/outdoors.corbel
camera set 37 2 41 -yaw 25 -pitch 6; sky noon
picture view
sky dusk
picture view
sky night
picture view
sky overcast
picture view
