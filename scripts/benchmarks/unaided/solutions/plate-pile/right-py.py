import sys

input = sys.stdin.readline

least = [float("inf")]
out = []
for _ in range(int(input())):
    command = input().split()
    if command[0] == "put":
        least.append(min(least[-1], int(command[1])))
    elif command[0] == "take":
        if len(least) > 1:
            least.pop()
    else:
        out.append(least[-1] if len(least) > 1 else -1)
print(*out, sep="\n")
