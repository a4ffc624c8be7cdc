# Opens descriptor 0 and never closes it, hides built-in names, and ends with exit().
from heapq import *

n, *list = map(int, open(0).read().split())
heapify(list)
sum = 0
for id in range(n):
    sum += heappop(list) * -~id
print(sum)
exit()
