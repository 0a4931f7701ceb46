example tasks/vault.md
camera set 33 1.6 29.5 -yaw 6 -pitch 14
picture view
