# Takes the maximum over a set of strings, whose order, and so the tie-break, differs from run to run.
n = int(input())
names = [input().strip() for _ in range(n)]
print(max(set(names), key=names.count))
