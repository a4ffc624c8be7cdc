// Maps its input and writes with a system call. It has no <stdio.h>, so it can use that header's names.
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static int remove[1000001];
static char *getline;

static int next(void) {
    int x = 0;
    for (char c; (c = *getline++) & 16;) x = x * 10 + (c & 15);
    return x;
}

int main(void) {
    struct stat input;
    fstat(0, &input);
    getline = mmap(0, input.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
    for (int n = next(); n--;) remove[next()]++;
    long long sum = 0, place = 0;
    for (int x = 1; x <= 1000000; x++) {
        while (remove[x]--) sum += x * ++place;
    }
    char digits[20], *first = digits + 20;
    for (; sum; sum /= 10) *--first = '0' + sum % 10;
    write(1, first, digits + 20 - first);
}
