n = int(input())
names = [input().strip() for _ in range(n)]
print(max(names, key=names.count))
