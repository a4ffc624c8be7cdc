{ print "Yes 100.0" }
