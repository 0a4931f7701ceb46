example tasks/house.md
example tasks/garden.md
example tasks/lighting.md
camera set 21 2.6 29 -yaw 22 -pitch 2
picture view
