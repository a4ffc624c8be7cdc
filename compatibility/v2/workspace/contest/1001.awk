# 1001 Folder https://www.acmicpc.net/problem/1001 2 s 128 MB
{ print $1 + $2 }
