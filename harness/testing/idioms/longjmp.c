// Reads until the input ends, and leaves its recursion with a longjmp.
#include <setjmp.h>
#include <stdio.h>

int count[1 << 20], x;
long long sum, place;
jmp_buf done;

void add(int from, int to) {
    if (from > 1000000) longjmp(done, 1);
    if (to - from > 1) add(from, (from + to) / 2), add((from + to) / 2, to);
    else while (count[from]--) sum += from * ++place;
}

int main(void) {
    for (scanf("%*d"); ~scanf("%d", &x);) count[x]++;
    if (!setjmp(done)) add(0, 1 << 20);
    printf("%lld\n", sum);
}
