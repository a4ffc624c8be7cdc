BEGIN { print ARGV[1] % 100, ARGV[2] }
