BEGIN { getline divisor < "divisor.txt"; getline actual < ARGV[2]; exit actual % divisor }
