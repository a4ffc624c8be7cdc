# example-77 Sum https://example.com/problem/77 2 s 256 MB
{ print $1 + $2 }
