{ printf "%2000d\n", $1 + $2 }
