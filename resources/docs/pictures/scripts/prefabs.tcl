open samples/hill-town.corbel
panel prefabs; camera set 41 9 70 -yaw 18 -pitch -15; selection set-objects [lindex [instance list] 4]
picture window
