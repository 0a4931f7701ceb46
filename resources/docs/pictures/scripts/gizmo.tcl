layout lighting; panel inspector
selection set-objects [entity add prop 32 0 31.5 -model models/barrel -yaw 20]
tool select -gizmo rotate; camera set 33.2 1.6 33.4 -yaw 32 -pitch -26
picture window
