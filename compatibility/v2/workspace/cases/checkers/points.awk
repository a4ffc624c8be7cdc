BEGIN { getline points < ARGV[2]; print "points " points > "/dev/stderr"; exit 7 }
