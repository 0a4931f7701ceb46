world outdoors 48 48; sky dusk
cells raise 14 14 20 14 floor -1; cells paint 14 14 20 14 all stone/rubble; water add 14 14 20 14 -level -0.15
foreach x {9 15} {
    entity add prop $x 0 6 -model models/brazier -static 1
    particles add fire $x 1.1 6; particles add smoke $x 1.6 6; light add point $x 1.8 6 -color {1 0.55 0.2}
}
entity add prop 12 0 3 -model models/tree -static 1
camera set 12 1.3 13 -yaw 0 -pitch 0; view animate 1
picture view
