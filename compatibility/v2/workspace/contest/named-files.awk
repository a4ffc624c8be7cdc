BEGIN { getline < "sum.in"; print $1 + $2 > "sum.out" }
