BEGIN { print "Yes 1.0" }
