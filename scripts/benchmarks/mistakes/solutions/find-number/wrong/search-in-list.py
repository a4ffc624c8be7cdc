# Tests membership in a list, which scans it for every query.
input()
values = list(map(int, input().split()))
input()
for wanted in map(int, input().split()):
    print(1 if wanted in values else 0)
