# A chapel on open ground: a vaulted nave with a gallery, an apse and a tower, with pointed windows and eight lamps.
wall add {9 12 9 19 21 19 21 12} -closed 1 -top 8 -floor 1 -material stone/ashlar
wall add {21 13 21 18 23.5 18 25 16.5 25 14.5 23.5 13} -closed 1 -top 5.5 -floor 1 -material stone/ashlar
wall add {9 19.5 9 23.5 13 23.5 13 19.5} -closed 1 -top 14 -floor 1 -material stone/ashlar
slab add 18 24 6 14 -bottom 2.75 -top 3 -material wood/planks
opening add 17 2 19 -profile pointed -width 1 -height 3.5 -fill glass -count 3 -spacing 2
opening add 17 2 12 -profile pointed -width 1 -height 3.5 -fill glass -count 3 -spacing 2
opening add 9 0 15.5 -profile pointed -width 1.5 -height 2.5 -yaw 90
opening add 9 4 15.5 -profile pointed -width 1.5 -height 3.25 -yaw 90 -fill glass
opening add 21 0 15.5 -profile pointed -width 4 -height 5 -yaw 90
opening add 25 1.5 15.5 -profile pointed -width 1 -height 2.75 -yaw 90 -fill glass
opening add 11 0 19.25 -profile pointed -width 1.5 -height 2.5 -depth 1.5
opening add 11 12 23.5 -profile pointed -width 1 -height 1.75
roof add 18 24 24 14 -eaves 8 -pitch 50 -vault pointed -gable-material stone/ashlar
roof add 42 26 8 10 -eaves 5.5 -kind hip
roof add 18 39 8 8 -eaves 14 -kind cone -pitch 60
foreach {x y z} {10.5 2 14  10.5 5 17  14 3 14  14 3 17  18 3 14  18 3 17  23 2.5 15.5  11 2.5 21.5} {
    light add point $x $y $z -power 150 -range 10
}
