open samples/hill-town.corbel
camera set 40 2.4 91 -yaw 0 -pitch 10
picture view
open samples/keep.corbel
camera set 31 1.7 45 -yaw 25 -pitch 5
picture view
open samples/crypt.corbel
picture view
open samples/gallery.corbel
picture view
open samples/colour-room.corbel
picture view
open templates/indoors.corbel
picture view
open templates/outdoors.corbel
camera set 37 2 41 -yaw 25 -pitch 6
picture view
example tasks/house.md
camera set 22 2.5 26 -yaw 30 -pitch 6
picture view
