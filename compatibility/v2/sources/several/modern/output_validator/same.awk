BEGIN { getline expected < ARGV[2]; getline actual < "/dev/stdin"; exit actual == expected ? {{accept}} : 43 }
