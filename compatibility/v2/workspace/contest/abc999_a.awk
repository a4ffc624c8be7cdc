# abc999_a A - Sum https://atcoder.jp/contests/abc999/tasks/abc999_a 2 s 1024 MB
{ print $1 + $2 }
