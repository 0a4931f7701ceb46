layout lighting; panel inspector; world outdoors 48 48
patch make arch 8 0 10 4 3 5 -material cloth/stripes
curve add bspline {11 0.9 14  13 0.9 10  16 1.6 13  18 0.9 9} -sweep rail -material metal/plates
selection set-objects [patch make dome 16 0 6 5 2.5 5 -material tile/blue]
tool curve; camera set 13 3.2 17 -yaw 0 -pitch -14
picture window
