# Adds up the last three counts without taking the remainder again.
MOD = 10**9 + 7

n = int(input())
planks = input().strip()
ways = [0, 0, 1]
for plank in planks:
    ways.append(0 if plank == "x" else sum(ways[-3:]) % MOD)
print(sum(ways[-3:]))
