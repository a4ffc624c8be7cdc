{ print 0 }
